import { Terminal } from "decigraph/node"
import { Report } from "decigraph/tuning"

const { percent } = Report
const barWidth = 30
const curveRows = 10

/** A bar for one share, with a mark at another. */
const bar = (share: number, mark: number): string => {
  const cells = Array.from({ length: barWidth }, (_, cell): string => cell < Math.round(share * barWidth) ? "█" : "·")
  return cells.with(Math.min(barWidth - 1, Math.floor(mark * barWidth)), "|").join("")
}

const curveTable = ({ certified, curve }: Report.Section): string => {
  const { acted, coverage, maxError, mistakes, threshold } = certified
  const stepOf = (point?: Report.CoveragePoint): number => Math.ceil(curveRows * (point?.coverage ?? Infinity) - 1e-9)
  const points = [
    ...curve.filter((point, index) => stepOf(point) < stepOf(curve[index + 1]) && point.threshold !== threshold),
    ...threshold === null ? [] : [{ threshold, coverage, error: mistakes / acted }]
  ].sort((a, b) => a.coverage - b.coverage)
  const highest = Math.max(1.5 * maxError, ...points.map(({ error }) => error))
  return Terminal.table([
    ["from", "coverage", "error", `(| is the limit, ${percent(maxError)})`],
    ...points.map((point) => [
      String(point.threshold),
      percent(point.coverage),
      percent(point.error),
      bar(point.error / highest, maxError / highest) + (point.threshold === threshold ? "  certified" : "")
    ])
  ])
}

const reliabilityTable = ({ reliability }: Report.Section): string =>
  Terminal.table([
    ["top probability", "rows", "right", "(| is the mean probability)"],
    ...reliability.map(({ accuracy, from, probability, rows, to }) => [
      `${from.toFixed(1)} to ${to.toFixed(1)}`,
      String(rows),
      percent(accuracy),
      bar(accuracy, probability)
    ])
  ])

/** One question's verdict, bounds and charts, for a terminal. */
export const describeSection = (section: Report.Section): string => {
  const { certified, curve, name, notes } = section
  const blocks = [
    notes.join("\n"),
    curve.length > 0 ? Terminal.table(Report.boundsTable(name, certified)) : "",
    curve.length > 0 ? curveTable(section) : "",
    section.reliability.length > 0 ? reliabilityTable(section) : ""
  ].filter((block) => block !== "").map((block) => block.replaceAll(/^/gm, "  "))
  return `${[`${name}: ${Report.verdictOf(name, certified)}`, ...blocks].join("\n\n")}\n`
}
