import * as Effect from "effect/Effect"
import { goodFrom, supervisedDraft } from "../draft/supervised.ts"
import { keepExemplar, rateExemplars } from "../exemplars.ts"
import { recordScore, saveFrom } from "../library.ts"
import { nothing, Writer } from "../shape.ts"

export const draft = Writer.subgraph("draft", {
  graph: supervisedDraft,
  input: ({ input, state }) => ({ fields: state.fields!, steps: input.steps, author: state.routing!.outcome }),
  handle: ({ finish, go, output }) => {
    const scores = output.reviews.flatMap(({ scores }) => scores?.overall ?? [])
    const reviews = output.reviews
      .map(({ reason, scores }) => `Supervisor: ${reason}${scores ? ` (score ${scores.overall!.toFixed(2)})` : ""}`)
      .join("\n")
    if (output.status !== "finished") return go("learn", { text: null, scores, exemplars: [] }).say(reviews)
    if ("error" in output.output) return finish(nothing).say(`Nothing was written. ${output.output.error}`)
    const { exemplars, text } = output.output
    return go("learn", { text, scores, exemplars }).say(reviews)
  }
})

/** Lets the score reach the library and the memory, and delivers the message. */
export const learn = Writer.action("learn", {
  run: Effect.fnUntraced(function*({ input: { exemplars, scores, text }, key, state }) {
    const score = scores.at(-1)
    if (score === undefined) return "none"
    yield* rateExemplars(exemplars, score > scores[0]!)
    if (text !== null && score >= saveFrom) yield* keepExemplar(text, state.fields!)
    // A person's refusal outweighs the judge's score.
    return yield* recordScore(state.workflow!, text === null ? 0 : score, key)
  }),
  handle: ({ finish, input: { scores, text }, result, state }) => {
    const score = scores.at(-1) ?? null
    const isDoubtful = text !== null && score !== null && score < goodFrom
    return finish({ text, score, library: result })
      .say(result === "none" ? "" : `Library: "${state.workflow!.name}" was ${result}.`)
      .say(isDoubtful ? "This scored low. Read it with care:" : "")
      .say(text ?? "The draft was stopped.")
  }
})
