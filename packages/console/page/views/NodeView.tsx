import type { GraphMap, Quality, Traffic } from "decigraph/server"
import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { withQuery } from "../lib/api.ts"
import { asksModel, own } from "../lib/decisions.ts"
import { count, counted, rate } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { adjust, linkTo, type Route } from "../lib/route.ts"
import { CoverageChart, ReliabilityDiagram } from "../parts/charts.tsx"
import { Badge, Figures, Header, Picker, WindowPicker } from "../parts/controls.tsx"
import { Empty, Failure, Loaded } from "../parts/states.tsx"
import { ThresholdSlider } from "../parts/ThresholdSlider.tsx"

type Thresholds = Readonly<Record<string, number>>

const Charts = ({ path, thresholds }: { path: string; thresholds: Thresholds }): VNode => (
  <Loaded from={useResource<Quality>(withQuery("v1/quality", { node: path }))}>
    {({ questions }) => (
      <>
        {questions.length === 0 && (
          <Empty title="No labels yet">
            <a href={linkTo("label", { queue: "random", node: path })}>Label a random sample</a>{" "}
            to see this node's reliability, and its coverage against error.
          </Empty>
        )}
        {questions.map(({ coverage, labelled, name, reliability, sampling }) => (
          <section key={name} class="stack">
            <div class="row">
              <h2>
                Answers to <code>{name}</code>
              </h2>
              {sampling === "random"
                ? <Badge>{counted(labelled, "label")}, drawn at random</Badge>
                : <Badge tone="warn">{counted(labelled, "picked label")}: not a fair sample</Badge>}
            </div>
            <div class="charts">
              <ReliabilityDiagram bins={reliability} />
              <CoverageChart points={coverage} threshold={own(thresholds, name)} />
            </div>
          </section>
        ))}
      </>
    )}
  </Loaded>
)

/** The slider and the charts, which follow it. */
const Tuning = (
  { params, path, thresholds }: { path: string; thresholds: Thresholds; params: Route["params"] }
): VNode => {
  const names = Object.keys(thresholds)
  const name = names.find((known) => known === params.threshold) ?? names[0]
  // The address takes a value once the slider is let go. Until then it is here.
  const [held, setHeld] = useState<{ params: Route["params"]; value: number }>()
  if (name === undefined) return <Charts path={path} thresholds={thresholds} />

  const written = thresholds[name]!
  const linked = Number(params[`at.${name}`])
  const value = held?.params === params ? held.value : Number.isFinite(linked) ? linked : written
  const hold = (value: number): void => setHeld({ params, value })
  return (
    <>
      <div class="row spread">
        <h2>
          What if <code>{name}</code> were not {written}?
        </h2>
        {names.length > 1 && (
          <Picker
            label="Threshold"
            name="threshold"
            options={names.map((one, index) => [index === 0 ? "" : one, one])}
          />
        )}
      </div>
      <ThresholdSlider
        node={path}
        threshold={name}
        written={written}
        value={value}
        runs={params.runs}
        onInput={hold}
        onChange={(value) => {
          hold(value)
          adjust({ [`at.${name}`]: value === written ? undefined : value })
        }}
      />
      <Charts path={path} thresholds={{ ...thresholds, [name]: value }} />
    </>
  )
}

/** One node: its traffic, how far its answers can be trusted, and what another threshold would change. */
export const NodeView = ({ map, params }: { map: GraphMap; params: Route["params"] }): VNode => {
  const traffic = useResource<Traffic>(withQuery("v1/graph/traffic", { runs: params.runs }))
  const node = map.nodes.find(({ path }) => path === params.path)
  if (node === undefined) {
    return (
      <Empty title="The graph has no such node">
        <a href={linkTo("")}>Go to the graph</a>
      </Empty>
    )
  }

  const { kind, path, thresholds = {} } = node
  const seen = traffic.value?.nodes.find((one) => one.path === path)
  const { failures = 0, fallbacks = 0, unsure = 0, visits = 0 } = seen ?? {}
  const targets = map.edges.filter(({ from }) => from === path).map(({ to }) => (
    <a key={to} class="mono" href={linkTo("node", { path: to })}>{to}</a>
  ))
  return (
    <>
      <Header
        title={path}
        about={
          <span class="row">
            <Badge tone="accent">{kind}</Badge>
            {targets.length > 0 && "leads to"}
            {targets}
          </span>
        }
      >
        <WindowPicker />
        {asksModel(node) && <a class="button" href={linkTo("weak", { node: path })}>Weak decisions</a>}
      </Header>
      <Failure error={traffic.error} retry={traffic.reload} />
      <Figures
        of={{
          "Visits": seen ? count(visits) : "–",
          "Unsure": rate(unsure, visits),
          "Fell back": rate(fallbacks, visits),
          "Failed turns": seen ? count(failures) : "–"
        }}
      />
      {asksModel(node)
        ? <Tuning path={path} thresholds={thresholds} params={params} />
        : <Empty title="Nothing to tune">This node puts no questions to a model.</Empty>}
    </>
  )
}
