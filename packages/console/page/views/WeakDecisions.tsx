import type { GraphMap } from "decigraph/server"
import type { VNode } from "preact"
import { withQuery } from "../lib/api.ts"
import type { DecisionPage } from "../lib/decisions.ts"
import { time } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { linkTo, linkToDecision, type Route } from "../lib/route.ts"
import { Header, NodePicker, Pager } from "../parts/controls.tsx"
import { DecisionCard } from "../parts/DecisionCard.tsx"
import { Empty, Loaded } from "../parts/states.tsx"

/** The weak decisions of all runs, a page at a time. */
export const WeakDecisions = (
  { map, params: { after, node } }: { map: GraphMap | undefined; params: Route["params"] }
): VNode => (
  <>
    <Header title="Weak decisions" about="Answers that missed their threshold, fell back or failed.">
      <NodePicker map={map} />
      <a class="button" href={linkTo("label", { node, after })}>Label them</a>
    </Header>
    <Loaded from={useResource<DecisionPage>(withQuery("v1/decisions", { weak: true, node, after, limit: 20 }))}>
      {({ decisions, next }) => (
        <>
          {decisions.length === 0 && (
            <Empty title="No weak decisions">
              {next ? "None in these runs. Older runs may have some." : "Nothing to look into."}
            </Empty>
          )}
          {decisions.map((decision) => (
            <article key={decision.id} class="stack tight">
              <div class="row">
                <a class="mono node-name" href={linkTo("node", { path: decision.node })}>{decision.node}</a>
                <a class="mono" href={linkToDecision(decision)}>{decision.run}</a>
                <small class="end">{time(decision.at)}</small>
              </div>
              <DecisionCard decision={decision} />
            </article>
          ))}
          <Pager next={next} />
        </>
      )}
    </Loaded>
  </>
)
