import type { GraphMap } from "decigraph/server"
import type { VNode } from "preact"
import { useLayoutEffect, useRef, useState } from "preact/hooks"
import { apiKey } from "./lib/api.ts"
import { useResource } from "./lib/requests.ts"
import { linkTo, type Route, useRoute } from "./lib/route.ts"
import { KeyPrompt } from "./parts/KeyPrompt.tsx"
import { Sidebar } from "./parts/Sidebar.tsx"
import { Empty, Loaded } from "./parts/states.tsx"
import { Approvals } from "./views/Approvals.tsx"
import { Chat } from "./views/Chat.tsx"
import { Labelling } from "./views/Labelling.tsx"
import { NodeView } from "./views/NodeView.tsx"
import { Overview } from "./views/Overview.tsx"
import { Runs } from "./views/Runs.tsx"
import { RunView } from "./views/RunView.tsx"
import { WeakDecisions } from "./views/WeakDecisions.tsx"

const viewOf = ({ params, view }: Route, map: GraphMap | undefined): VNode => {
  if (view === "runs") return <Runs params={params} />
  if (view === "run") return <RunView key={params.id} params={params} />
  if (view === "weak") return <WeakDecisions params={params} map={map} />
  if (view === "label") return <Labelling params={params} map={map} />
  if (!["", "node", "chat", "approvals"].includes(view)) {
    return (
      <Empty title="There is no such page">
        <a href={linkTo("")}>Go to the graph</a>
      </Empty>
    )
  }
  if (map === undefined) {
    return (
      <Empty title="This server has no graph">
        Start it as <code>decigraph serve APP</code> to see and try one. The <a href={linkTo("runs")}>stored runs</a>
        {" "}
        can be read without.
      </Empty>
    )
  }
  if (view === "node") return <NodeView key={params.path} params={params} map={map} />
  if (view === "chat") return <Chat params={params} map={map} />
  return view === "approvals" ? <Approvals params={params} map={map} /> : <Overview params={params} map={map} />
}

const Shell = ({ map }: { map?: GraphMap }): VNode => {
  const route = useRoute()
  const main = useRef<HTMLElement>(null)
  const { after, id, path } = route.params
  // A new page starts at its top, and so does the Tab key, unless the page has put the focus somewhere itself.
  useLayoutEffect(() => {
    scrollTo(0, 0)
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true })
  }, [route.view, id, path, after])
  return (
    <div class="shell">
      <button class="skip" onClick={() => main.current?.focus()}>Skip to the content</button>
      <Sidebar view={route.view} map={map} />
      <main ref={main} tabIndex={-1}>{viewOf(route, map)}</main>
    </div>
  )
}

const ShellWithGraph = (): VNode =>
  <Loaded from={useResource<GraphMap>("v1/graph")}>{(map) => <Shell map={map} />}</Loaded>

/** The console, behind a prompt for the key if the server needs one. */
export const App = (): VNode => {
  const health = useResource<{ needsKey: boolean; graph?: string }>("health")
  const [hasKey, setHasKey] = useState(apiKey.get() !== null)
  return (
    <Loaded from={health}>
      {({ graph, needsKey }) => {
        if (needsKey && !hasKey) return <KeyPrompt onAccepted={() => setHasKey(true)} />
        return graph === undefined ? <Shell /> : <ShellWithGraph />
      }}
    </Loaded>
  )
}
