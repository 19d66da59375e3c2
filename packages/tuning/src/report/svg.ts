import type { Certification } from "../certify/Certify.ts"
import type { CoveragePoint, ReliabilityBin } from "./Charts.ts"
import { percent } from "./wording.ts"

// Only numbers and fixed words go into these, so they are safe to put in a page. Text takes the page's colour.

const frame = { width: 440, height: 320, left: 58, right: 420, top: 16, bottom: 268 }
const colours = { data: "#3b82f6", limit: "#e5484d", proven: "#16a34a" }
const fifths = [0, 0.2, 0.4, 0.6, 0.8, 1]

/** Both take a share of the axis, and hold it inside the frame. */
const xOf = (share: number): number => Math.round(frame.left + share * (frame.right - frame.left))
const yOf = (share: number): number => Math.round(frame.bottom - Math.min(1, share) * (frame.bottom - frame.top))

const line = (x1: number, y1: number, x2: number, y2: number, style: string): string =>
  `<line x1="${xOf(x1)}" y1="${yOf(y1)}" x2="${xOf(x2)}" y2="${yOf(y2)}" ${style}/>`

const dot = (x: number, y: number, radius: number, colour: string, title: string): string =>
  `<circle cx="${xOf(x)}" cy="${yOf(y)}" r="${radius}" fill="${colour}"><title>${title}</title></circle>`

const chart = (across: string, up: string, highest: number, marks: ReadonlyArray<string>): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${frame.width} ${frame.height}" role="img" ` +
    `aria-label="${up} against ${across}" fill="currentColor" font-size="12" font-family="system-ui, sans-serif">`,
    ...fifths.flatMap((share) => [
      line(0, share, 1, share, `stroke="currentColor" opacity="0.15"`),
      `<text x="${frame.left - 8}" y="${yOf(share) + 4}" text-anchor="end">${percent(share * highest)}</text>`,
      `<text x="${xOf(share)}" y="${frame.bottom + 18}" text-anchor="middle">${percent(share)}</text>`
    ]),
    `<text x="${xOf(0.5)}" y="${frame.height - 10}" text-anchor="middle">${across}</text>`,
    `<text transform="translate(12 ${yOf(0.5)}) rotate(-90)" text-anchor="middle">${up}</text>`,
    ...marks,
    "</svg>"
  ].join("\n")

/** Coverage against error as an `<svg>` element, with the limit as a dashed line and the proven threshold in green. */
export const coverageSvg = (curve: ReadonlyArray<CoveragePoint>, certified: Certification): string => {
  const { acted, coverage, maxError, mistakes, threshold } = certified
  // A mistake among the first few rows would set the scale, and flatten the rest.
  const worst = Math.max(1.2 * maxError, ...curve.filter((point) => point.coverage >= 0.05).map(({ error }) => error))
  const highest = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5].find((end) => end >= worst) ?? 1
  const points = curve.map((point) => `${xOf(point.coverage)},${yOf(point.error / highest)}`)
  const titleOf = (point: CoveragePoint): string =>
    `From ${point.threshold}: acts on ${percent(point.coverage)}, and errs on ${percent(point.error)}`
  const proven = threshold === null ? [] : [{ threshold, coverage, error: mistakes / acted }]
  return chart("Coverage", "Error among the cases acted on", highest, [
    line(0, maxError / highest, 1, maxError / highest, `stroke="${colours.limit}" stroke-dasharray="5 4"`),
    `<polyline points="${points.join(" ")}" fill="none" stroke="${colours.data}" stroke-width="2"/>`,
    ...curve.map((point) => dot(point.coverage, point.error / highest, 2, colours.data, titleOf(point))),
    ...proven.map((point) => dot(coverage, point.error / highest, 6, colours.proven, `Certified. ${titleOf(point)}`))
  ])
}

/** A reliability diagram as an `<svg>` element. Points under the diagonal are overconfident. */
export const reliabilitySvg = (bins: ReadonlyArray<ReliabilityBin>): string =>
  chart("Top probability", "Accuracy", 1, [
    line(0, 0, 1, 1, `stroke="currentColor" stroke-dasharray="5 4" opacity="0.5"`),
    ...bins.flatMap(({ accuracy, interval: [low, high], probability, rows }) => [
      line(probability, low, probability, high, `stroke="${colours.data}" stroke-width="2" opacity="0.5"`),
      dot(probability, accuracy, 4, colours.data, `${rows} rows: ${percent(accuracy)} right`)
    ])
  ])
