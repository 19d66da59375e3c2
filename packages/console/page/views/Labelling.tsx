import type { Ledger } from "decigraph"
import type { GraphMap } from "decigraph/server"
import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { post, withQuery } from "../lib/api.ts"
import { type DecisionPage, own } from "../lib/decisions.ts"
import { signature } from "../lib/preferences.ts"
import { useAction, useResource } from "../lib/requests.ts"
import { linkTo, type Route } from "../lib/route.ts"
import { Header, NodePicker, Pager, Picker } from "../parts/controls.tsx"
import { type Item, LabelQueue } from "../parts/LabelQueue.tsx"
import { Empty, Failure, Loaded, Loading } from "../parts/states.tsx"

/** Few, because what is drawn and left without a label counts as a mistake. */
const drawSize = 5

/** The questions that missed their threshold, or all of them where the model gave no answer. */
const weakItemsOf = (decision: Ledger.Decision): ReadonlyArray<Item> =>
  Object.keys(decision.questions ?? {})
    .filter((name) => !decision.unsure || own(decision.gates, name) === "unsure")
    .map((name) => ({ decision, name }))

const WeakQueue = ({ after, node }: Route["params"]): VNode => (
  <Loaded
    from={useResource<DecisionPage>(withQuery("v1/decisions", { weak: true, labelled: false, node, after, limit: 20 }))}
  >
    {({ decisions, next }) => (
      <LabelQueue items={decisions.flatMap(weakItemsOf)}>
        <Empty title={next ? "That is all in these runs" : "No more weak decisions to label"}>
          These labels teach the model. To measure it,{" "}
          <a href={linkTo("label", { queue: "random", node })}>label a random sample</a>.
        </Empty>
        <Pager next={next} />
      </LabelQueue>
    )}
  </Loaded>
)

const RandomQueue = ({ node }: Route["params"]): VNode => {
  const [items, setItems] = useState<ReadonlyArray<Item>>()
  const { error, isBusy, run } = useAction()
  const draw = (): void =>
    run(async () => {
      const body = { by: signature.get(), node, size: drawSize }
      const { drawn } = await post<{ drawn: ReadonlyArray<Ledger.Drawn> }>("v1/labels/draw", body)
      setItems(drawn.flatMap(({ decision, open }) => open.map((name) => ({ decision, name }))))
    })
  if (isBusy) return <Loading />
  return (
    <LabelQueue items={error ? [] : items ?? []}>
      <Failure error={error} />
      <Empty title={items?.length === 0 ? "There is nothing left to draw" : "Draw a random sample"}>
        Only a random sample says how often the model is wrong. A drawn question counts as a mistake until it has a
        label, and comes back first.
      </Empty>
      <div class="row pager">
        <button class="primary" ref={items ? focus : null} onClick={draw}>Draw {drawSize} decisions</button>
      </div>
    </LabelQueue>
  )
}

const focus = (element: HTMLElement | null): void => element?.focus()

/** The labelling queues. */
export const Labelling = (
  { map, params: { after, node, queue } }: { map: GraphMap | undefined; params: Route["params"] }
): VNode => {
  const Queue = queue === "random" ? RandomQueue : WeakQueue
  return (
    <>
      <Header title="Labelling" about="Give the right answer. The model's own is shown afterwards.">
        <Picker label="Queue" name="queue" options={[["", "Weak decisions"], ["random", "Random sample"]]} />
        <NodePicker map={map} />
      </Header>
      <Queue key={JSON.stringify([node, after])} node={node} after={after} />
    </>
  )
}
