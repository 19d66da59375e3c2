import { boundsOf, type Certification, type NamedBound } from "../certify/Certify.ts"

/** A share as a percentage, with no needless decimals. One short of the whole never shows as 100%. */
export const percent = (share: number): string =>
  `${
    share < 0.01
      ? Number((100 * share).toPrecision(2))
      : Math.min(Number((100 * share).toFixed(1)), share < 1 ? 99.9 : 100)
  }%`

const advice = ({ labelsNeeded }: NamedBound): string =>
  labelsNeeded === null
    ? "more labels are unlikely to help"
    : `about ${labelsNeeded.toLocaleString("en-US")} more ${labelsNeeded === 1 ? "label" : "labels"} would do`

/** What was proven, or why nothing was, in a sentence. */
export const verdictOf = (name: string, certified: Certification): string => {
  const { confidence, coverage, maxError, rows, threshold } = certified
  if (threshold !== null) {
    return `From a top probability of ${threshold}, which acts on ${percent(coverage)} of ${rows} rows, ` +
      `the error is at most ${percent(maxError)}, with ${percent(confidence)} confidence.`
  }
  const [top] = boundsOf(name, certified)
  return `No threshold on the top probability can be certified for ${percent(maxError)} error on ${rows} rows: ` +
    `${advice(top!)}.${top!.labelsNeeded === null ? " Improve the answers, or allow more error." : ""}`
}

/** Every bound of a question as rows of a table, after a row of titles. */
export const boundsTable = (name: string, certified: Certification): ReadonlyArray<ReadonlyArray<string>> => [
  ["threshold", "acts when", "coverage", "mistakes", "proven"],
  ...boundsOf(name, certified).map((bound) =>
    bound.threshold === null ? [bound.name, "-", "-", "-", `nothing: ${advice(bound)}`] : [
      bound.name,
      `${bound.test} ${bound.threshold}`,
      percent(bound.coverage),
      `${bound.mistakes} of ${bound.acted}`,
      `error at most ${percent(bound.errorBound!)}`
    ]
  )
]
