import type { WhatIf } from "decigraph/tuning"
import type { VNode } from "preact"
import { withQuery } from "../lib/api.ts"
import { count, counted } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { linkTo, linkToDecision } from "../lib/route.ts"
import { Badge } from "./controls.tsx"
import { Failure, Loaded } from "./states.tsx"

const runsListed = 100
const settleMs = 300

interface Props {
  readonly node: string
  readonly threshold: string
  /** The threshold in the code, and the one being tried. */
  readonly written: number
  readonly value: number
  /** How many of the latest runs to replay. */
  readonly runs: string | undefined
  readonly onInput: (value: number) => void
  readonly onChange: (value: number) => void
}

/** The runs are known at once from the sweep. Where and how each changes follows when the slider rests. */
const ChangedRuns = ({ changed, node, runs, threshold, value }: Props & { changed: ReadonlyArray<string> }): VNode => {
  const report = useResource<WhatIf.Report>(withQuery("v1/whatif", { node, threshold, value, runs }), settleMs)
  const divergences = new Map(report.value?.divergences.map((divergence) => [divergence.run, divergence]))
  return (
    <>
      <div class="scroller">
        <table aria-label="Runs that would change">
          <thead>
            <tr>
              <th class="narrow">Run</th>
              <th>Message</th>
              <th class="narrow">Went</th>
              <th>Would go</th>
            </tr>
          </thead>
          <tbody>
            {changed.slice(0, runsListed).map((run) => {
              const found = divergences.get(run)
              const paths = found?.differences.map(({ path }) => path).join(", ")
              return (
                <tr key={run}>
                  <td>
                    <a class="mono" href={found ? linkToDecision(found) : linkTo("run", { id: run })}>{run}</a>
                  </td>
                  <td title={found?.message}>{found?.message ?? "…"}</td>
                  <td class="mono">{found?.from}</td>
                  <td title={paths}>
                    {found?.effect && <Badge tone={found.effect === "helps" ? "good" : "bad"}>{found.effect}</Badge>}
                    {" "}
                    {found && found.from === found.to
                      ? `there too, but with another ${paths}`
                      : <code>{found?.to}</code>}
                  </td>
                </tr>
              )
            })}
          </tbody>
        </table>
      </div>
      <Failure error={report.error} retry={report.reload} />
    </>
  )
}

const Slider = ({ sweep, ...props }: Props & { sweep: WhatIf.Sweep }): VNode => {
  const { onChange, onInput, threshold, value, written } = props
  const { changes, points } = sweep
  const distances = points.map((point) => Math.abs(point.value - value))
  const position = distances.indexOf(Math.min(...distances))
  const chosen = points[position]!
  const most = Math.max(1, ...points.map(({ changed }) => changed))
  const changed = changes.filter(({ values }) => values.includes(chosen.value)).map(({ run }) => run)
  return (
    <>
      <div class="row spread">
        <p role="status" class="verdict">
          <b>{count(chosen.changed)}</b> of {counted(sweep.runs, "run")} would change at <b>{chosen.value}</b>
        </p>
        <div class="row">
          {chosen.helped > 0 && <Badge tone="good">{count(chosen.helped)} better, by the labels</Badge>}
          {chosen.hurt > 0 && <Badge tone="bad">{count(chosen.hurt)} worse, by the labels</Badge>}
          {chosen.unknown > 0 && <Badge>{count(chosen.unknown)} cannot be replayed</Badge>}
          <button class={chosen.value === written ? "spent" : ""} onClick={() => onChange(written)}>
            Back to {written}
          </button>
        </div>
      </div>
      <div class="slider">
        <div class="histogram" aria-hidden="true">
          {points.map((point) => (
            <i
              key={point.value}
              class={point === chosen ? "chosen" : point.value === written ? "written" : ""}
              style={{ height: `${100 * point.changed / most}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={`Threshold ${threshold}`}
          aria-valuetext={String(chosen.value)}
          max={points.length - 1}
          value={position}
          onInput={({ currentTarget }) => onInput(points[currentTarget.valueAsNumber]!.value)}
          onChange={({ currentTarget }) => onChange(points[currentTarget.valueAsNumber]!.value)}
        />
        <div class="row spread">
          <small>{points[0]!.value}</small>
          <small>{points.at(-1)!.value}</small>
        </div>
      </div>
      {changed.length > 0 && <ChangedRuns {...props} value={chosen.value} changed={changed} />}
      {chosen.changed > runsListed && (
        <small>
          These are the latest. For all: <code>decigraph whatif APP --set {props.node}.{threshold}={chosen.value}</code>
        </small>
      )}
    </>
  )
}

/** A slider for one threshold. Every value is replayed in one request, so moving it needs no other. */
export const ThresholdSlider = (props: Props): VNode => {
  const { node, runs, threshold } = props
  const sweep = useResource<WhatIf.Sweep>(withQuery("v1/whatif/sweep", { node, threshold, runs }))
  return (
    <div class="card stack">
      <Loaded from={sweep}>{(value) => <Slider {...props} sweep={value} />}</Loaded>
    </div>
  )
}
