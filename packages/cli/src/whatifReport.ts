// What `whatif` found, as text for a person.
import { Terminal } from "decigraph/node"
import type { WhatIf } from "decigraph/tuning"
import { brief, whole } from "./output.ts"

const differencesShown = 3

const describePlace = ({ entry, message, node, run }: WhatIf.Divergence | WhatIf.Unknown): string =>
  `${run}@${entry}  ${node}${message === "" ? "" : `  ${brief(message, 60)}`}`

const describeDivergence = (divergence: WhatIf.Divergence): string => {
  const { differences, effect, from, to } = divergence
  return [
    `${describePlace(divergence)}${effect === undefined ? "" : `  (${effect})`}`,
    ...from === to ? [] : [`  ${from} -> ${to}`],
    ...differences.slice(0, differencesShown).map(({ now, path, was }) =>
      `  ${path}: ${brief(was, 60)} -> ${brief(now, 60)}`
    ),
    ...differences.length > differencesShown ? [`  and ${differences.length - differencesShown} more`] : []
  ].join("\n")
}

const isLabelled = ({ labels: { before } }: WhatIf.Counts): boolean => before.right + before.wrong + before.held > 0

const describeLabels = ({ helped, hurt, labels }: WhatIf.Counts): string => {
  const rows = Object.entries(labels).map((
    [when, { held, right, wrong }]
  ) => [when, ...[right, wrong, held].map(whole)])
  return `By the labels, the change helps ${whole(helped)} of these runs and hurts ${whole(hurt)}.\n` +
    Terminal.table([["LABELLED ANSWERS", "RIGHT", "WRONG", "HELD BACK"], ...rows])
}

/** The counts, the ways in which runs change, what the labels say, and the listed runs. */
export const describeWhatIf = (graph: string, report: WhatIf.Report): string => {
  const { calls, changed, divergences, runs, unknown, unknowns, ways } = report
  if (runs === 0) return `There are no stored runs of "${graph}".`
  const rows = ways.map((
    { from, node, runs, to }
  ) => [whole(runs), node, from, from === to ? "the same, with other values" : to])
  const unlisted = changed + unknown - divergences.length - unknowns.length
  return [
    `${whole(changed)} of ${whole(runs)} runs would change` +
    `${unknown === 0 ? "" : `, and ${whole(unknown)} cannot be told`}.` +
    `${calls === 0 ? "" : ` Model calls: ${whole(calls)}.`}`,
    changed > 0 && Terminal.table([["RUNS", "FIRST AT", "WAS", "WOULD BE"], ...rows]),
    isLabelled(report) && describeLabels(report),
    divergences.map(describeDivergence).join("\n"),
    unknowns.map((one) => `${describePlace(one)}\n  unknown: ${Terminal.clipped(one.reason, 200)}`).join("\n"),
    unlisted > 0 && `${whole(unlisted)} more are not listed. Raise --limit to see them.`,
    unknown > 0 && calls === 0 && "To ask a model what was never recorded, add --ask missing."
  ].filter(Boolean).join("\n\n")
}

/** A row for each value of a threshold. */
export const describeSweep = ({ points, runs }: WhatIf.Sweep): string => {
  const hasLabels = points.some(isLabelled)
  const rows = points.map(({ changed, helped, hurt, unknown, value }) => [
    value.toFixed(2),
    ...[changed, unknown, ...hasLabels ? [helped, hurt] : []].map(whole)
  ])
  return Terminal.table([
    ["VALUE", `CHANGED OF ${whole(runs)}`, "UNKNOWN", ...hasLabels ? ["HELPED", "HURT"] : []],
    ...rows
  ])
}
