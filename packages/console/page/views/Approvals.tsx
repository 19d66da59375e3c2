import type { GraphMap, RunPage, Turn } from "decigraph/server"
import type { VNode } from "preact"
import { useRef, useState } from "preact/hooks"
import { withQuery } from "../lib/api.ts"
import { useResource } from "../lib/requests.ts"
import { linkTo, type Route } from "../lib/route.ts"
import { Approval } from "../parts/Approval.tsx"
import { Header, Pager } from "../parts/controls.tsx"
import { Empty, Loaded } from "../parts/states.tsx"

/** The inbox of runs that wait for a verdict. */
export const Approvals = ({ map, params: { after } }: { map: GraphMap; params: Route["params"] }): VNode => {
  const page = useResource<RunPage>(withQuery("v1/approvals", { after, limit: 20 }))
  const [decided, setDecided] = useState<Turn>()
  const receipt = useRef<HTMLParagraphElement>(null)
  const onDecided = (turn: Turn): void => {
    setDecided(turn)
    // The button that had the focus is about to go.
    receipt.current?.focus()
    page.reload()
  }
  return (
    <>
      <Header title="Approvals" about="Runs that wait for a person. What you see is what will be carried out.">
        <button onClick={page.reload}>Refresh</button>
      </Header>
      <p ref={receipt} class="receipt text" role="status" tabIndex={-1}>
        {decided && (
          <>
            Decided <a href={linkTo("run", { id: decided.run })}>{decided.run}</a>. {decided.reply}
          </>
        )}
      </p>
      <Loaded from={page}>
        {({ next, runs }) => (
          <>
            {runs.length === 0 && (
              <Empty title="Nothing to approve">A run shows up here when it waits for a verdict.</Empty>
            )}
            {runs.map((summary) => (
              <Approval key={summary.wait?.id} summary={summary} map={map} onDecided={onDecided} />
            ))}
            <Pager next={next} />
          </>
        )}
      </Loaded>
    </>
  )
}
