// Learns from how the fields of a row compare: what one says that another does not. An embedding of the whole row
// cannot show that, and a few dozen rows are too few to find it in a hidden state.
import type { Json, JsonObject } from "decigraph"
import * as Num from "effect/Number"
import * as Schema from "effect/Schema"
import { softmax } from "./vectors.ts"

const Comparison = Schema.Struct({
  /** The words of this field are looked for in the `other`. */
  field: Schema.String,
  other: Schema.String,
  /** The logarithm of how many are missing, or their share. */
  measure: Schema.Literals(["count", "share"])
})

type Comparison = typeof Comparison.Type

/** A line for each label, from the measure of a comparison to a score. */
const Lines = Schema.Struct({ slopes: Schema.Array(Schema.Finite), offsets: Schema.Array(Schema.Finite) })

type Lines = typeof Lines.Type

/** The comparisons that tell the labels apart. Their scores are added. */
export const Overlap = Schema.Array(Schema.Struct({ ...Comparison.fields, ...Lines.fields }))

/** The comparisons that tell the labels apart. */
export type Overlap = typeof Overlap.Type

/** Comparisons grow with the square of the fields, so only those with the most words take part. */
const mostFields = 8

/** Words that start with the same letters are mostly forms of one word. */
const stemLetters = 5

const textOf = (value: Json): string =>
  typeof value === "object" ? Object.values(value ?? []).map(textOf).join(" ") : String(value)

/** A number is kept whole, since every digit counts. */
const stemsOf = (value: Json): ReadonlySet<string> =>
  new Set(
    textOf(value).normalize("NFKC").toLowerCase().match(/\p{L}+|\p{N}+/gu)
      ?.map((word) => /\p{L}/u.test(word) ? word.slice(0, stemLetters) : word)
  )

type Stems = ReadonlyMap<string, ReadonlySet<string>>

const stemsByField = (facts: JsonObject): Stems =>
  new Map(Object.entries(facts).map(([field, value]) => [field, stemsOf(value)]))

const measured = ({ field, measure, other }: Comparison, stems: Stems): number => {
  const own = stems.get(field) ?? new Set()
  const missing = own.difference(stems.get(other) ?? new Set()).size
  return measure === "count" ? Math.log1p(missing) : missing / Math.max(1, own.size)
}

const comparisonsOf = (rows: ReadonlyArray<Stems>): Array<Comparison> => {
  const wordsIn = (field: string): number => Num.sumAll(rows.map((stems) => stems.get(field)?.size ?? 0))
  const fields = [...new Set(rows.flatMap((stems) => [...stems.keys()]))]
    .map((field) => ({ field, words: wordsIn(field) })).sort((a, b) => b.words - a.words)
    .slice(0, mostFields).map(({ field }) => field)
  return fields.flatMap((field) =>
    fields.filter((other) => other !== field)
      .flatMap((other) => (["count", "share"] as const).map((measure) => ({ field, other, measure })))
  )
}

/** What one comparison measured on some rows: their count and total by label, and the total of all their squares. */
interface Tally {
  readonly counts: ReadonlyArray<number>
  readonly totals: ReadonlyArray<number>
  readonly squares: number
}

/** A tally with one row more, or with `times` -1, one fewer. */
const counting = ({ counts, squares, totals }: Tally, label: number, value: number, times = 1): Tally => ({
  counts: counts.with(label, counts[label]! + times),
  totals: totals.with(label, totals[label]! + times * value),
  squares: squares + times * value ** 2
})

/** A linear discriminant on one measure, and the log of how much better than chance it explains the rows (by BIC). */
const discriminantOf = ({ counts, squares, totals }: Tally): Lines & { readonly evidence: number } => {
  const rows = Math.max(1, Num.sumAll(counts))
  const centre = Num.sumAll(totals) / rows
  const overall = Math.max(0, squares / rows - centre ** 2)
  const explained = Num.sumAll(totals.map((total, label) => total ** 2 / Math.max(1, counts[label]!)))
  // The floor keeps a few rows that happen to agree from proving certainty.
  const within = Math.max((squares - explained) / rows, overall / 10)
  // Each label has one more row, at the centre.
  const means = totals.map((total, label) => (total + centre) / (counts[label]! + 1))
  const slopes = means.map((mean) => (mean - centre) / (within + 1e-6))
  return {
    slopes,
    offsets: slopes.map((slope, label) => -slope * (means[label]! + centre) / 2),
    evidence: rows / 2 * Math.log((overall + 1e-6) / (within + 1e-6)) - (counts.length - 1) / 2 * Math.log(rows)
  }
}

/** A comparison with less of the belief than this is dropped. */
const leastBelief = 0.02

/** Averages the discriminants by their evidence, against the chance that no comparison matters. */
const averaged = (comparisons: ReadonlyArray<Comparison>, tallies: ReadonlyArray<Tally>): Overlap => {
  const fits = tallies.map(discriminantOf)
  // Measures are not normal, so their evidence is taken at half its word.
  const beliefs = softmax([...fits.map(({ evidence }) => evidence / 2), Math.log(fits.length)])
  return fits.flatMap(({ offsets, slopes }, at) => {
    const weighed = (values: ReadonlyArray<number>): Array<number> => values.map((value) => beliefs[at]! * value)
    return beliefs[at]! < leastBelief
      ? []
      : [{ ...comparisons[at]!, slopes: weighed(slopes), offsets: weighed(offsets) }]
  })
}

const scoresOf = (overlap: Overlap, stems: Stems, labelCount: number): Array<number> =>
  overlap.reduce((scores, comparison) => {
    const value = measured(comparison, stems)
    return scores.map((score, label) => score + comparison.slopes[label]! * value + comparison.offsets[label]!)
  }, Array.from({ length: labelCount }, () => 0))

/** Each label's score for a row's facts. */
export const applyOverlap = (overlap: Overlap, facts: JsonObject, labelCount: number): Array<number> =>
  scoresOf(overlap, stemsByField(facts), labelCount)

/** With fewer rows than this, one of many comparisons would fit by chance. */
const leastRows = 12

/** Fits the comparisons, and scores each row by a fit without it. Undefined if none tells the labels apart. */
export const fitOverlap = (
  examples: ReadonlyArray<{ readonly facts: JsonObject; readonly label: number }>,
  labelCount: number
): { readonly overlap: Overlap; readonly heldOut: ReadonlyArray<ReadonlyArray<number>> } | undefined => {
  const rows = examples.map(({ facts }) => stemsByField(facts))
  const comparisons = comparisonsOf(rows)
  if (rows.length < leastRows || comparisons.length === 0) return undefined
  const values = comparisons.map((comparison) => rows.map((stems) => measured(comparison, stems)))
  const zeros = Array.from({ length: labelCount }, () => 0)
  const none: Tally = { counts: zeros, totals: zeros, squares: 0 }
  const tallies = values.map((own) =>
    examples.reduce((tally, { label }, row) => counting(tally, label, own[row]!), none)
  )
  const overlap = averaged(comparisons, tallies)
  if (overlap.length === 0) return undefined
  const heldOut = examples.map(({ label }, row) => {
    const others = tallies.map((tally, at) => counting(tally, label, values[at]![row]!, -1))
    return scoresOf(averaged(comparisons, others), rows[row]!, labelCount)
  })
  return { overlap, heldOut }
}
