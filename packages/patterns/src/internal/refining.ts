import {
  type Evaluator,
  type GenerateOptions,
  generateText,
  generateValue,
  type Generator,
  GeneratorError,
  type GeneratorMessage,
  type QuestionMap,
  type Usage,
  usageOfFailure
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Account, PatternError } from "../Pattern.ts"
import type { Attempt, Refined, RefineSettings } from "../Refine.ts"
import { faultOfCount, faultOfOneOf, faultOfOptionalCount, faultOfProbability } from "./faults.ts"
import type { Tally } from "./Tally.ts"

// One round of refining, for both the function and the graph.

export type AnySettings = RefineSettings<unknown, QuestionMap>
type AnyAttempt = Attempt<unknown, QuestionMap>
type Result = Refined<unknown, QuestionMap>

/** An attempt, or a reply that was of no use. */
export type Try = AnyAttempt | { readonly fault: string }

/** What one call of the writer gave. */
export type Draft =
  & { readonly usage: Usage }
  & (
    | { readonly value: unknown; readonly isCut: boolean }
    | { readonly reason: GeneratorError["reason"]; readonly message: string }
  )

const keeps = ["highest", "lowest", "latest", "firstPassing", "all"]

export const faultOfSettings = (settings: AnySettings): string | undefined => {
  const { atLeast, atMost, keep = "highest", maxAttempts, maxEvaluations, patience } = settings
  if ((atLeast === undefined) === (atMost === undefined)) return `Give "atLeast" or "atMost", and not both.`
  return faultOfProbability(atLeast === undefined ? "atMost" : "atLeast", atLeast ?? atMost!) ??
    faultOfCount("maxAttempts", maxAttempts, 1) ?? faultOfOptionalCount("patience", patience, 1) ??
    faultOfOptionalCount("maxEvaluations", maxEvaluations, 1) ?? faultOfOneOf("keep", keep, keeps)
}

const isAttempt = (one: Try): one is AnyAttempt => "grade" in one

const feedbackOn = ({ atLeast = 0, feedback, rubric }: AnySettings, one: Try): string => {
  if (!isAttempt(one)) return `Your last reply could not be used. ${one.fault}`
  const advice = [feedback?.(one) ?? rubric.advice(one.grade, atLeast).join(" "), one.isCut ? "Keep it shorter." : ""]
  return advice.join(" ").trim() || "Write it differently."
}

const requestAfter = (settings: AnySettings, first: GenerateOptions, tries: ReadonlyArray<Try>): GenerateOptions => {
  const { messages = [], prompt, seed } = first
  const { schema, showEarlier } = settings
  const asked: Array<GeneratorMessage> = [...messages]
  // Some chat templates refuse two messages in a row from the user.
  const tell = (text: string): void => {
    const before = asked.at(-1)?.role === "user" ? `${asked.pop()!.content}\n\n` : ""
    asked.push({ role: "user", content: before + text })
  }
  if (prompt !== undefined) tell(prompt)
  for (const one of showEarlier ? tries : tries.slice(-1)) {
    if (showEarlier && isAttempt(one)) {
      const content = schema ? JSON.stringify(Schema.encodeSync(Schema.toCodecJson(schema))(one.value)) : one.value
      asked.push({ role: "assistant", content: content as string })
    }
    tell(feedbackOn(settings, one))
  }
  return { ...first, messages: asked, prompt: undefined, seed: seed === undefined ? seed : seed + tries.length }
}

/** Calls the writer. A failure is a draft too, so that it is counted and recorded like one. */
export const writeDraft = (
  settings: AnySettings,
  first: GenerateOptions,
  tries: ReadonlyArray<Try>
): Effect.Effect<Draft, never, Generator> => {
  const { schema } = settings
  const request = requestAfter(settings, first, tries)
  const written: Effect.Effect<Draft, GeneratorError, Generator> = schema
    ? Effect.map(generateValue({ ...request, schema }), ({ usage, value }) => ({ value, isCut: false, usage }))
    : Effect.flatMap(generateText(request), ({ isCut, model, text, usage }) =>
      text.trim() === ""
        ? Effect.fail(new GeneratorError({ reason: "InvalidReply", message: `The reply of ${model} is empty.`, usage }))
        : Effect.succeed({ value: text.trim(), isCut, usage }))
  return Effect.catch(
    written,
    (error) => Effect.succeed({ reason: error.reason, message: error.message, usage: usageOfFailure(error) })
  )
}

const bestOf = (attempts: ReadonlyArray<AnyAttempt>, end: "highest" | "lowest"): AnyAttempt | undefined =>
  attempts.toSorted((a, b) =>
    +a.isCut - +b.isCut || (end === "highest" ? -1 : 1) * (a.grade.scores.overall - b.grade.scores.overall)
  )[0]

const goodEnd = ({ atMost }: AnySettings): "highest" | "lowest" => atMost === undefined ? "highest" : "lowest"

const chosen = (settings: AnySettings, tries: ReadonlyArray<Try>): Pick<Result, "kept" | "attempts"> => {
  const { keep = goodEnd(settings) } = settings
  const attempts = tries.filter(isAttempt)
  if (keep === "all") return { kept: attempts, attempts }
  const one = keep === "latest"
    ? attempts.at(-1)
    : keep === "firstPassing"
    ? attempts.find(({ passed }) => passed)
    : bestOf(attempts, keep)
  return { kept: one ? [one] : [], attempts }
}

const reasonToStop = (tally: Tally, settings: AnySettings, tries: ReadonlyArray<Try>): Result["reason"] | undefined => {
  const { maxAttempts, patience = Infinity, stopOnPass = true, stopWhen } = settings
  const attempts = tries.filter(isAttempt)
  const best = bestOf(attempts, goodEnd(settings))
  if (stopOnPass && attempts.at(-1)?.passed) return "passed"
  if (best && stopWhen?.(attempts)) return "stopped"
  if (best && tries.length - 1 - tries.indexOf(best) >= patience) return "stalled"
  return tries.length >= maxAttempts ? "maxAttempts" : tally.left === 0 ? "budget" : undefined
}

/** The result after a failure, with the attempts that came before it. */
export const failedWith = (settings: AnySettings, tries: ReadonlyArray<Try>, error: PatternError): Result => {
  const { message, trace, usage } = error
  return { reason: "failed", message, ...chosen(settings, tries), trace, usage }
}

/** How a round ends: with the pattern's result, or with what the next round starts from. */
export type Next = { readonly result: Result } | Account & { readonly tries: ReadonlyArray<Try> }

/** Judges a draft, and says what comes next. */
export const judgeDraft = Effect.fnUntraced(function*(
  tally: Tally,
  settings: AnySettings,
  factsOf: ((value: unknown) => unknown) | undefined,
  before: ReadonlyArray<Try>,
  draft: Draft
): Effect.fn.Return<Next, PatternError, Evaluator> {
  const { atLeast = 0, atMost = 1, examples, rubric, schema } = settings
  const subject = `attempt ${before.length + 1}`
  tally.spend(draft.usage)

  let latest: Try
  if ("reason" in draft) {
    const { message, reason } = draft
    if (reason !== "InvalidReply") {
      const cause = new GeneratorError({ reason, message })
      return yield* tally.error(reason === "InvalidRequest" ? "InvalidInput" : "ModelFailed", message, cause)
    }
    tally.note({ subject: `${subject}: ${message}`, outcome: "rejected" })
    latest = { fault: message }
  } else {
    const { isCut, value } = draft
    const facts = factsOf ? factsOf(value) : schema ? Schema.encodeSync(Schema.toCodecJson(schema))(value) : value
    const { answers, model } = yield* tally.ask({ facts, questions: rubric.questions, examples })
    const grade = rubric.grade(answers)
    const { overall } = grade.scores
    const passed = !isCut && overall >= atLeast && overall <= atMost
    tally.note({ subject, outcome: passed ? "accepted" : isCut ? "too long" : "rejected", probability: overall, model })
    latest = { value, grade, passed, isCut }
  }

  const tries = [...before, latest]
  const reason = reasonToStop(tally, settings, tries)
  if (reason === undefined) return { tries, ...tally.account }
  if (!isAttempt(latest) && !tries.some(isAttempt)) {
    return yield* tally.error("ModelFailed", `None of ${tries.length} replies could be used. ${latest.fault}`)
  }
  return { result: tally.stop({ reason, ...chosen(settings, tries) }) }
})
