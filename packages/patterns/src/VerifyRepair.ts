import { among, type AmongQuestion, type Evaluator, type FactKey, noul, type NoulQuestion } from "decigraph"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import { faultOfBudget, faultOfCount, faultOfProbability } from "./internal/faults.ts"
import { describeValue, distinctBy } from "./internal/labels.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"

/** A value to find, and the candidates that code has found for it. */
export interface Field<Value, Key extends string = string> {
  /** Asks which candidate is the value, such as "When do they check in?". */
  readonly question: string
  readonly candidates: ReadonlyArray<Value>
  /** A candidate as the model reads it. Of candidates that read the same, the first stands for all. */
  readonly describe?: ((candidate: Value) => string) | undefined
  /** Asks whether a pick is right. Never ask whether it is wrong: small models answer that backwards. */
  readonly verify: (candidate: Value) => string | NoulQuestion<Key>
  /** The keys of the facts that the field concerns. Default: all of them. */
  readonly about?: ReadonlyArray<Key> | undefined
}

/** The fields to fill from some facts. */
export interface VerifyRepairOptions<F, Values> extends CommonOptions {
  readonly facts: F
  readonly fields: { readonly [Name in keyof Values]: Field<Values[Name], NoInfer<FactKey<F>>> }
  /** The probability of yes from which a pick is verified. */
  readonly atLeast: number
  /** The most picks to try for one field. A round costs at most two evaluations, however many fields it has. */
  readonly maxRounds: number
}

/** What is known when some fields have no verified value. */
export interface Unfinished<Values> extends Account {
  /** The values that were verified. */
  readonly values: Partial<Values>
  /** For each other field, the pick that came nearest to passing, if one was made. Confirm it before you act on it. */
  readonly guesses: Partial<Values>
}

/** Every field's verified value, or why there are only some. */
export type Repaired<Values> =
  | Account & { readonly reason: "verified"; readonly values: Values }
  | Unfinished<Values> & { readonly reason: "maxRounds" | "budget" }

/** Every candidate of some fields was rejected, or they had none. The other fields were still worked on. */
export class OutOfCandidates<Values> extends Data.TaggedError("OutOfCandidates")<
  Unfinished<Values> & { readonly message: string; readonly fields: ReadonlyArray<keyof Values & string> }
> {}

/** How far one field has come. */
interface Progress {
  readonly name: string
  readonly field: Field<unknown>
  readonly describe: (candidate: unknown) => string
  /** Not yet rejected. */
  candidates: ReadonlyArray<unknown>
  /** The index in `candidates` of this round's pick. */
  pick: number
  best?: { readonly value: unknown; readonly probability: number }
  isVerified: boolean
  /** Its latest step in the trace. */
  step?: number
}

const start = ([name, field]: readonly [string, Field<unknown>]): Progress => {
  const describe = field.describe ?? describeValue
  return { name, field, describe, candidates: distinctBy(field.candidates, describe), pick: 0, isVerified: false }
}

const scopeOf = ({ about }: Field<unknown>): { readonly about?: ReadonlyArray<string> } => about ? { about } : {}

const pickQuestion = ({ candidates, describe, field }: Progress): AmongQuestion<unknown> =>
  among(field.question, candidates, describe, {}, scopeOf(field))

const verifyQuestion = ({ candidates, field, pick }: Progress): NoulQuestion => {
  const asked = field.verify(candidates[pick])
  return { ...scopeOf(field), ...(typeof asked === "string" ? noul(asked) : asked) }
}

const byName = <A>(fields: ReadonlyArray<Progress>, valueOf: (field: Progress) => A): Record<string, A> =>
  Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]))

/**
 * Picks a candidate for each field, and asks whether each pick is right. A rejected pick is dropped, and only its
 * field is asked again. A field with one candidate left needs no pick, but is still verified.
 */
export const verifyRepair: <F, Values>(
  options: VerifyRepairOptions<F, Values>
) => Effect.Effect<Repaired<Values>, PatternError | OutOfCandidates<Values>, Evaluator> = Effect.fnUntraced(
  function*<F, Values>(options: VerifyRepairOptions<F, Values>) {
    const { atLeast, facts, maxRounds } = options
    const tally = new Tally("verifyRepair", options)
    const all = Object.entries(options.fields as Record<string, Field<unknown>>).map(start)
    yield* tally.refuse(
      faultOfProbability("atLeast", atLeast) ?? faultOfCount("maxRounds", maxRounds, 1) ?? faultOfBudget(options)
    )

    let reason: "maxRounds" | "budget" = "maxRounds"
    for (let round = 0; round < maxRounds; round++) {
      const open = all.filter(({ candidates, isVerified }) => !isVerified && candidates.length > 0)
      if (open.length === 0) break
      const toPick = open.filter(({ candidates }) => candidates.length > 1)
      // A pick that there is no budget to verify would be paid for and thrown away.
      if (tally.left < (toPick.length > 0 ? 2 : 1)) {
        reason = "budget"
        break
      }
      for (const field of open) field.pick = 0
      if (toPick.length > 0) {
        const { answers } = yield* tally.ask({ facts, questions: byName(toPick, pickQuestion) })
        for (const field of toPick) field.pick = field.candidates.indexOf(answers[field.name]!.item)
      }
      const { answers, model } = yield* tally.ask({ facts, questions: byName(open, verifyQuestion) })
      for (const field of open) {
        const [value, probability] = [field.candidates[field.pick], answers[field.name]!.noul]
        field.isVerified = probability >= atLeast
        field.step = tally.note({
          parent: field.step,
          subject: `${field.name}: ${field.describe(value)}`,
          outcome: field.isVerified ? "accepted" : "rejected",
          probability,
          model
        })
        if (field.best === undefined || probability > field.best.probability) field.best = { value, probability }
        if (!field.isVerified) field.candidates = field.candidates.toSpliced(field.pick, 1)
      }
    }

    const bestOf = (fields: ReadonlyArray<Progress>): Partial<Values> =>
      byName(fields.filter(({ best }) => best !== undefined), ({ best }) => best!.value) as Partial<Values>
    const values = bestOf(all.filter(({ isVerified }) => isVerified))
    const failed = all.filter(({ isVerified }) => !isVerified)
    if (failed.length === 0) return tally.stop({ reason: "verified", values: values as Values })
    const guesses = bestOf(failed)
    const exhausted = failed.filter(({ candidates }) => candidates.length === 0).map(({ name }) => name)
    if (exhausted.length === 0) return tally.stop({ reason, values, guesses })
    return yield* new OutOfCandidates<Values>({
      message: `verifyRepair: no candidate is left for "${exhausted.join(`", "`)}".`,
      fields: exhausted as Array<keyof Values & string>,
      values,
      guesses,
      ...tally.account
    })
  }
)
