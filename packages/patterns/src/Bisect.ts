import { type Evaluator, faultOfQuestions, noul, type NoulQuestion } from "decigraph"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { faultOfCount, faultOfOptionalCount, faultOfProbability } from "./internal/faults.ts"
import { type Halve, halveList, halveText, lengthOf, type Span, trimmed } from "./internal/split.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"

/** What can be bisected: a text, measured in UTF-16 code units, or a list, measured in items. */
export type Sequence = string | ReadonlyArray<unknown>

/** The type of a part of a sequence. */
export type SliceOf<S extends Sequence> = S extends ReadonlyArray<infer Item> ? ReadonlyArray<Item> : string

/** A part of the input: `value` is `input.slice(start, end)`. */
export interface Part<S extends Sequence = string> {
  readonly start: number
  readonly end: number
  readonly value: SliceOf<S>
}

/** What to search, and for what. */
export interface BisectOptions<S extends Sequence> extends CommonOptions {
  readonly input: S
  /** A yes/no question that is true of any part that holds what you seek. */
  readonly question: string | NoulQuestion
  /** The facts for one part. Default: the part itself. */
  readonly facts?: ((part: SliceOf<S>) => unknown) | undefined
  /** The probability of yes from which a part passes. */
  readonly atLeast: number
  /** A part that passes and is no longer than this is found. A longer one is halved. */
  readonly size: number
  readonly maxEvaluations: number
  /** The longest part to ask about. Default: found from the model's refusals. */
  readonly window?: number | undefined
  /** How many passing parts to follow at each level, the most probable first. Default: all. */
  readonly beam?: number | undefined
  /** How many evaluations run at once. Default: 4. */
  readonly concurrency?: number | undefined
}

/** What a bisection found. */
export interface Bisection<S extends Sequence = string> extends Account {
  readonly reason: "found" | "notFound" | "budget"
  /** The parts that passed at full depth, the most probable first. */
  readonly found: ReadonlyArray<Part<S> & { readonly probability: number }>
  /** The parts that the budget left unread, in the input's order. */
  readonly unread: ReadonlyArray<Part<S>>
}

/** A span, and the step of the trace that led to it. */
interface Piece extends Span {
  readonly parent: number | undefined
}

interface Weighed extends Piece {
  readonly probability: number
  readonly model: string
}

/** After a refusal, parts this close to the refused length are cut without being tried. */
const refusalMargin = 0.75

const faultOf = (options: BisectOptions<Sequence>, question: NoulQuestion): string | undefined => {
  const { atLeast, beam, concurrency, input, maxEvaluations, size, window } = options
  if (typeof input !== "string" && !Array.isArray(input)) return `"input" must be a text or a list.`
  return faultOfQuestions({ question }) ?? (question.type === "noul" ? undefined : `"question" must be a noul.`) ??
    faultOfProbability("atLeast", atLeast) ?? faultOfCount("size", size, 1) ??
    faultOfCount("maxEvaluations", maxEvaluations, 0) ?? faultOfOptionalCount("window", window, 1) ??
    faultOfOptionalCount("beam", beam, 1) ?? faultOfOptionalCount("concurrency", concurrency, 1)
}

const subjectOf = (input: Sequence, { end, start }: Span): string => {
  if (typeof input !== "string") return `[${start}, ${end})`
  const opening = input.slice(start, Math.min(end, start + 40)).toWellFormed()
  return `[${start}, ${end}) "${opening}${end - start > 40 ? "…" : ""}"`
}

const byPosition = (a: Span, b: Span): number => a.start - b.start
const byProbability = (a: Weighed, b: Weighed): number => b.probability - a.probability || byPosition(a, b)

/**
 * Finds the parts of a long text or list that a question is true of. It asks about each half, and follows the halves
 * that pass. Text is cut between paragraphs, sentences or words, and a part that is too long for the model is cut
 * again, never dropped.
 */
export const bisect: <S extends Sequence>(
  options: BisectOptions<S>
) => Effect.Effect<Bisection<S>, PatternError, Evaluator> = Effect.fnUntraced(
  function*<S extends Sequence>(options: BisectOptions<S>) {
    const { atLeast, beam, concurrency = 4, facts = (part) => part, input, size } = options
    const question = typeof options.question === "string" ? noul(options.question) : options.question
    const tally = new Tally("bisect", options)
    yield* tally.refuse(faultOf(options as BisectOptions<Sequence>, question))

    const halve: Halve = typeof input === "string" ? halveText(input) : halveList
    const partOf = ({ end, start }: Span): Part<S> => ({ start, end, value: input.slice(start, end) as SliceOf<S> })
    const under = (parent: number | undefined, spans: ReadonlyArray<Span>): Array<Piece> =>
      spans.map(({ end, start }) => ({ start, end, parent }))
    const unread: Array<Span> = []
    let window = options.window ?? Infinity
    let hasAnswered = false

    /** Asks about every piece of one level, a wave at a time. */
    const weigh = Effect.fnUntraced(function*(level: ReadonlyArray<Piece>) {
      const weighed: Array<Weighed> = []
      const stack = level.toReversed()
      while (stack.length > 0 && tally.left > 0) {
        // Until the model has answered once its window is unknown, and a full wave might be refused whole.
        const waveSize = Math.min(hasAnswered || options.window !== undefined ? concurrency : 1, tally.left)
        const wave: Array<Piece> = []
        while (wave.length < waveSize && stack.length > 0) {
          const piece = stack.pop()!
          const halves = lengthOf(piece) > window ? halve(piece) : undefined
          if (halves === undefined) wave.push(piece)
          else stack.push(...under(piece.parent, halves).reverse())
        }
        const results = yield* tally.askAll(
          wave.map((piece) => ({ facts: facts(partOf(piece).value), questions: { holds: question } }))
        )
        for (const [index, result] of results.entries()) {
          const piece = wave[index]!
          if (Result.isSuccess(result)) {
            hasAnswered = true
            weighed.push({ ...piece, probability: result.success.answers.holds.noul, model: result.success.model })
          } else if (result.failure.reason === "TooLong" && halve(piece) !== undefined) {
            tally.note({ parent: piece.parent, subject: subjectOf(input, piece), outcome: "too long" })
            window = Math.min(window, Math.floor(lengthOf(piece) * refusalMargin))
            stack.push(piece)
          }
        }
        const failed = results.find((result, index) =>
          Result.isFailure(result) && (result.failure.reason !== "TooLong" || halve(wave[index]!) === undefined)
        )
        if (failed !== undefined && Result.isFailure(failed)) return { weighed, failure: failed.failure }
      }
      for (const piece of stack) unread.push(piece)
      return { weighed, failure: undefined }
    })

    const all = { start: 0, end: input.length }
    const whole = typeof input === "string" ? trimmed(input, all) : all
    const halvesOf = (span: Span): ReadonlyArray<Span> | undefined => lengthOf(span) > size ? halve(span) : undefined
    const found: Array<Weighed> = []
    let level = lengthOf(whole) === 0 ? [] : under(undefined, halvesOf(whole) ?? [whole])
    while (level.length > 0) {
      const { failure, weighed } = yield* weigh(level)
      const kept = weighed.filter(({ probability }) => probability >= atLeast).sort(byProbability).slice(0, beam)
      const next = new Map<Weighed, ReadonlyArray<Piece>>(kept.map((piece) => [piece, []]))
      for (const piece of weighed.sort(byPosition)) {
        const { model, parent, probability } = piece
        const halves = next.has(piece) ? halvesOf(piece) : undefined
        const outcome = !next.has(piece) ? "rejected" : halves === undefined ? "accepted" : "followed"
        const step = tally.note({ parent, subject: subjectOf(input, piece), outcome, probability, model })
        if (outcome === "accepted") found.push(piece)
        if (halves !== undefined) next.set(piece, under(step, halves))
      }
      if (failure !== undefined) return yield* tally.modelError(failure)
      // The most probable come first, so a budget that runs out is spent on them.
      level = [...next.values()].flat()
    }
    return tally.stop({
      reason: unread.length > 0 ? "budget" : found.length > 0 ? "found" : "notFound",
      found: found.sort(byProbability).map((piece) => ({ ...partOf(piece), probability: piece.probability })),
      unread: unread.sort(byPosition).map(partOf)
    })
  }
)
