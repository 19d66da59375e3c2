// The small pieces that most views share.
import type { RunSummary } from "decigraph"
import type { GraphMap } from "decigraph/server"
import type { ComponentChildren, VNode } from "preact"
import { useEffect } from "preact/hooks"
import { asksModel } from "../lib/decisions.ts"
import { adjust, linkTo, useRoute } from "../lib/route.ts"

/** The top of a page. It also names the browser's tab. */
export const Header = (
  { about, children, title }: { title: string; about?: ComponentChildren; children?: ComponentChildren }
): VNode => {
  useEffect(() => {
    document.title = `${title} · decigraph`
  }, [title])
  return (
    <header class="header">
      <div>
        <h1>{title}</h1>
        <p>{about}</p>
      </div>
      <div class="row">{children}</div>
    </header>
  )
}

/** A word on a coloured ground. */
export const Badge = (
  { children, tone = "plain" }: { tone?: "plain" | "accent" | "good" | "warn" | "bad"; children: ComponentChildren }
): VNode => <span class={`badge ${tone}`}>{children}</span>

const tones = { running: "accent", waiting: "plain", failed: "bad", finished: "good", cancelled: "plain" } as const

/** Where a run stands. */
export const Status = ({ run: { status, wait } }: { run: RunSummary }): VNode => (
  <Badge tone={wait?.kind === "approval" ? "warn" : tones[status]}>
    {status === "waiting" && wait ? `waiting for ${wait.kind}` : status}
  </Badge>
)

/** A choice that is kept in the address, under `name`. A new choice starts again from the first page. */
export const Picker = (
  { label, name, options }: { label: string; name: string; options: ReadonlyArray<readonly [string, string]> }
): VNode => (
  <label class="row quiet">
    {label}
    <select
      value={useRoute().params[name] ?? ""}
      onChange={({ currentTarget }) => adjust({ [name]: currentTarget.value, after: undefined })}
    >
      {options.map(([value, text]) => <option key={value} value={value}>{text}</option>)}
    </select>
  </label>
)

/** A choice of one node that asks a model, or of all. */
export const NodePicker = ({ map }: { map: GraphMap | undefined }): VNode => {
  const asking = map?.nodes.filter(asksModel) ?? []
  const options = asking.map(({ path }) => [path, path] as const)
  return <Picker label="Node" name="node" options={[["", "All"], ...options]} />
}

/** Links to the first page of a list and to the next. */
export const Pager = ({ next }: { next: string | undefined }): VNode => {
  const { params, view } = useRoute()
  return (
    <div class="row pager">
      {params.after && <a class="button" href={linkTo(view, { ...params, after: undefined })}>Newest</a>}
      {next && <a class="button" href={linkTo(view, { ...params, after: next })}>Older</a>}
    </div>
  )
}

/** A row of headline figures. */
export const Figures = ({ of }: { of: Readonly<Record<string, string>> }): VNode => (
  <dl class="figures">
    {Object.entries(of).map(([name, value]) => (
      <div key={name} class="card">
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
)

/** A choice of how many of the latest runs to read. */
export const WindowPicker = (): VNode => (
  <Picker label="Latest" name="runs" options={[["100", "100 runs"], ["", "1,000 runs"], ["10000", "10,000 runs"]]} />
)
