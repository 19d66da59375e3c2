import type { Report } from "decigraph/tuning"
import type { ComponentChildren, VNode } from "preact"
import { counted, percent, probability } from "../lib/format.ts"

const [width, height, left, right, top, bottom] = [420, 270, 52, 404, 12, 226]
const ticks = [0, 0.25, 0.5, 0.75, 1]

/** From a share of an axis to pixels. */
const x = (share: number): number => left + share * (right - left)
const y = (share: number): number => bottom - share * (bottom - top)

const Plot = (
  { about, across, children, highest = 1, title, up }: {
    title: string
    about: string
    across: string
    up: string
    /** The top of the upright axis. */
    highest?: number
    children: ComponentChildren
  }
): VNode => (
  <figure class="card chart">
    <figcaption>
      <b>{title}</b>
      <p class="quiet">{about}</p>
    </figcaption>
    <svg viewBox={`0 0 ${width} ${height}`} role="group" aria-label={title}>
      {ticks.map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${left} ${y(tick)}H${right}`} />
          <text x={left - 8} y={y(tick) + 4} text-anchor="end">{percent(tick * highest)}</text>
          <text x={x(tick)} y={bottom + 18}>{percent(tick)}</text>
        </g>
      ))}
      <text x={x(0.5)} y={height - 4}>{across}</text>
      <text transform={`translate(10 ${y(0.5)}) rotate(-90)`}>{up}</text>
      {children}
    </svg>
  </figure>
)

/** How often the model is right at each level of its top probability. */
export const ReliabilityDiagram = ({ bins }: { bins: ReadonlyArray<Report.ReliabilityBin> }): VNode => (
  <Plot
    title="Reliability"
    about="Well calibrated answers lie on the diagonal. Bars: 95% intervals."
    across="Top probability"
    up="Right"
  >
    <path class="guide" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
    {bins.map(({ accuracy, from, interval: [low, high], probability: mean, rows }) => (
      <g key={from} role="img">
        <title>{`${percent(accuracy)} right of ${counted(rows, "answer")} near ${probability(mean)}`}</title>
        <path class="whisker" d={`M${x(mean)} ${y(low)}V${y(high)}`} />
        <circle cx={x(mean)} cy={y(accuracy)} r={4.5} />
      </g>
    ))}
  </Plot>
)

/** What each threshold acts on against its mistakes, with a mark where `threshold` stands. */
export const CoverageChart = (
  { points, threshold }: { points: ReadonlyArray<Report.CoveragePoint>; threshold: number | undefined }
): VNode => {
  const highest = [0.04, 0.2, 0.4].find((limit) => points.every(({ error }) => error <= limit)) ?? 1
  const marked = threshold === undefined ? undefined : points.findLast((point) => point.threshold >= threshold)
  const about = marked
    ? `At ${threshold} it acts on ${percent(marked.coverage)} of answers, and ${
      percent(marked.error)
    } of those are wrong.`
    : threshold === undefined
    ? "A lower threshold acts on more answers, and on more wrong ones."
    : `No labelled answer reaches ${threshold}.`
  return (
    <Plot title="Coverage against error" about={about} across="Acted on" up="Wrong" highest={highest}>
      <polyline points={points.map(({ coverage, error }) => `${x(coverage)},${y(error / highest)}`).join(" ")} />
      {marked && <path class="guide" d={`M${x(marked.coverage)} ${top}V${bottom}`} />}
      {marked && <circle cx={x(marked.coverage)} cy={y(marked.error / highest)} r={5} />}
    </Plot>
  )
}
