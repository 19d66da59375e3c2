import {
  addUsage,
  EvaluatorError,
  type EvaluatorReply,
  type EvaluatorRequest,
  noUsage,
  type Question,
  type TokenLogprob,
  type Usage,
  usageOfFailure
} from "decigraph"
import * as Effect from "effect/Effect"
import { askForLetter, askYesOrNo, type ChatPrompt, letters, openingOf, optionsOf } from "./internal/chatPrompt.ts"
import { type LabelMass, labelMassOf } from "./internal/labelMass.ts"

export type { ChatPrompt as Prompt } from "./internal/chatPrompt.ts"
export { asPlainText } from "./internal/controlTokens.ts"

/** Changes whenever the prompts, or the way that they are read, do. It belongs in a back end's identity. */
export const version = "chat-1"

/** How many alternatives to list where there is no cap. Back ends that list equally many give equal answers. */
export const uncappedAlternatives = 512

/** What a chat model would write first. */
export interface FirstToken {
  /** The likeliest tokens, with their logprobs over the whole vocabulary at temperature 1. In any order. */
  readonly alternatives: ReadonlyArray<TokenLogprob>
  /** The model as it reports itself. */
  readonly model?: string | undefined
  readonly usage: Usage
  /** Default: 1. */
  readonly attempts?: number | undefined
}

/** All that the readout needs of a chat model. */
export interface Reader {
  /** The model as configured, for errors. */
  readonly model: string
  readonly read: (prompt: ChatPrompt) => Effect.Effect<FirstToken, EvaluatorError>
  /** How many questions of one request are read at once. Default: 1. */
  readonly concurrency?: number | undefined
}

/** Below this, the model was about to write something else, and the labels' shares are noise. */
const leastMass = 0.1

/** A group of options that is less likely than this is not worth a read of its own. */
const leastGroupShare = 0.001

const thinking = /think|thought|reason|analysis|channel/i

const lackOfEvidence = ({ mass, top }: LabelMass): string =>
  top === undefined
    ? "it gave no logprobs. Use a model and a server that give them"
    : /^\s*[<[◁]/.test(top) && thinking.test(top)
    ? `its first token, ${JSON.stringify(top)}, opens a thinking block. Turn thinking off, or use another model`
    : `it put ${mass.toFixed(3)} of its probability on the labels, where ${leastMass} is needed. ` +
      `It would have begun with ${JSON.stringify(top.slice(0, 40))}`

type Read = (asked: Pick<ChatPrompt, "question" | "labels">) => Effect.Effect<LabelMass, EvaluatorError>

/** Splits options into the fewest groups that each fit the alphabet, as evenly as can be. */
const groupsOf = (options: ReadonlyArray<string>): ReadonlyArray<ReadonlyArray<string>> => {
  const count = Math.ceil(options.length / letters.length)
  const edge = (index: number): number => Math.round(index * options.length / count)
  return Array.from({ length: count }, (_, index) => options.slice(edge(index), edge(index + 1)))
}

/** One read, or with more options than letters: P(group), from a list of them all, times P(option | group). */
const readQuestion = Effect.fnUntraced(
  function*(question: Question, read: Read): Effect.fn.Return<LabelMass, EvaluatorError> {
    if (question.type === "noul") return yield* read(askYesOrNo(question))
    const readAmong = (options: ReadonlyArray<string>) => read(askForLetter(question, options.map((one) => [one])))
    const groups = groupsOf(optionsOf(question))
    if (groups.length === 1) return yield* readAmong(groups[0]!)

    const outer = yield* read(askForLetter(question, groups))
    if (outer.mass < leastMass) return outer
    const shares: Array<number> = []
    let [mass, top] = [0, outer.top]
    for (const [index, group] of groups.entries()) {
      const groupShare = outer.shares[index]!
      const inner = groupShare < leastGroupShare ? undefined : yield* readAmong(group)
      // A model may well decline to pick in a group that lacks the answer. That group's share is then spread evenly.
      const within = inner && inner.mass >= leastMass ? inner.shares : group.map(() => 1 / group.length)
      shares.push(...within.map((share) => share * groupShare))
      if (groupShare === Math.max(...outer.shares)) [mass, top] = [inner!.mass, inner!.top]
    }
    return { shares, mass, top }
  }
)

/** Answers a request from a chat model's first tokens. Its `attempts` are 1, plus every read that was repeated. */
export const weigh = Effect.fnUntraced(
  function*(reader: Reader, request: EvaluatorRequest): Effect.fn.Return<EvaluatorReply, EvaluatorError> {
    const opening = openingOf(request)
    let [model, usage, attempts] = [reader.model, noUsage, 1]
    const count = (outcome: FirstToken | EvaluatorError): Effect.Effect<void> =>
      Effect.sync(() => {
        usage = addUsage(usage, outcome instanceof EvaluatorError ? usageOfFailure(outcome) : outcome.usage)
        attempts += Math.max(0, (outcome.attempts ?? 1) - 1)
      })
    const read: Read = (asked) =>
      reader.read({ ...opening, ...asked }).pipe(
        Effect.tapError(count),
        Effect.tap(count),
        Effect.map((first) => {
          model = first.model ?? model
          return labelMassOf(first.alternatives, asked.labels)
        })
      )

    // After a failure no question starts, but those under way finish, so that all that was paid for is counted.
    let failure: EvaluatorError | undefined
    const weighOne = Effect.fnUntraced(function*([name, question]: readonly [string, Question]) {
      if (failure !== undefined) return []
      const found = yield* Effect.result(readQuestion(question, read))
      if (found._tag === "Failure") {
        const error = found.failure
        failure ??= error.reason !== "Refused"
          ? error
          : error.with({ message: `${reader.model} declined question "${name}". ${error.message}`, question: name })
      } else if (found.success.mass < leastMass) {
        const message = `${reader.model} has no answer to question "${name}": ${lackOfEvidence(found.success)}.`
        failure ??= new EvaluatorError({ reason: "NoEvidence", message, question: name })
      } else return [[name, found.success.shares] as const]
      return []
    })
    const { concurrency = 1 } = reader
    const weights = yield* Effect.forEach(Object.entries(request.questions), weighOne, { concurrency })
    if (failure !== undefined) return yield* failure.with({ model: reader.model, usage, attempts })
    return { weights: Object.fromEntries(weights.flat()), model, usage, attempts }
  }
)
