import type { GraphMap } from "decigraph/server"
import type { VNode } from "preact"
import { useLayoutEffect, useState } from "preact/hooks"
import { apiKey } from "../lib/api.ts"
import { signature, theme } from "../lib/preferences.ts"
import { linkTo } from "../lib/route.ts"

/** The first of a section's views is its link. `icon` is a path on a grid of 16. */
const sections = [
  { name: "Graph", views: ["", "node"], icon: "M6 2h4v4H6zM1.5 10h4v4h-4zM10.5 10h4v4h-4zM8 6v2M3.5 10V8h9v2" },
  { name: "Runs", views: ["runs", "run"], icon: "M2 4h1M6 4h8M2 8h1M6 8h8M2 12h1M6 12h8" },
  { name: "Weak decisions", views: ["weak"], icon: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.4v.1" },
  { name: "Chat", views: ["chat"], icon: "M2 3h12v8H7l-3 3v-3H2z" },
  { name: "Approvals", views: ["approvals"], icon: "M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 2h3l1-2H14" },
  { name: "Labelling", views: ["label"], icon: "M2 2h6l6 6-6 6-6-6zM5.3 5.3h.1" }
]

const ThemePicker = (): VNode => {
  const [chosen, setChosen] = useState(theme.get)
  useLayoutEffect(() => {
    theme.set(chosen)
    document.documentElement.dataset.theme = chosen
  }, [chosen])
  return (
    <label>
      Theme
      <select value={chosen} onChange={({ currentTarget }) => setChosen(currentTarget.value)}>
        <option value="system">System</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
  )
}

/** The way to every section, and the user's own settings. */
export const Sidebar = ({ map, view }: { view: string; map: GraphMap | undefined }): VNode => (
  <aside class="sidebar">
    <div class="brand">
      <img src="icon.svg" alt="" width={30} height={30} />
      <div>
        <b>decigraph</b>
        {map && <small>{map.name} · version {map.version}</small>}
      </div>
    </div>
    <nav aria-label="Sections">
      {sections.map(({ icon, name, views }) => (
        <a key={name} href={linkTo(views[0]!)} aria-current={views.includes(view) ? "page" : undefined}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
          {name}
        </a>
      ))}
    </nav>
    <div class="settings">
      <label title="Recorded with your verdicts and labels">
        Sign as
        <input defaultValue={signature.get()} onInput={({ currentTarget }) => signature.set(currentTarget.value)} />
      </label>
      <ThemePicker />
      {apiKey.get() !== null && <button onClick={apiKey.forget}>Forget the key</button>}
    </div>
  </aside>
)
