import { generateValue, isSure, noul } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { closedFields, type Fields, maxBriefLength, Notes, stakes } from "../brief.ts"
import { hasSameDetails } from "../details.ts"
import { exchange, readPrompt, readRows } from "../prompts.ts"
import { chooseAuthor } from "../routing.ts"
import { nothing, Writer } from "../shape.ts"

export const listen = Writer.step("listen", ({ ask, go, input, message }) => {
  if (message.trim() === "") return ask("listen", "What should the message say, and to whom?", input)
  if (message.length <= maxBriefLength) return go("extract").set({ wanted: input?.workflow ?? null })
  return ask("listen", `That brief has ${message.length} characters. Please keep it to ${maxBriefLength}.`, input)
})

const system = readPrompt("extract.md")

const samples = readRows("extract.jsonl", Schema.Struct({ brief: Schema.String, ...Notes.fields }))
  .flatMap(({ brief, ...notes }) => exchange(brief, JSON.stringify(notes)))

/** The writer fills the open fields. If it cannot, the brief stands in for them. */
export const extract = Writer.action("extract", {
  readOnly: true,
  run: ({ message }) =>
    generateValue({ system, messages: samples, prompt: message, schema: Notes, maxTokens: 200, temperature: 0 })
      .pipe(Effect.map(({ value }) => value)),
  handle: ({ go, result }) => go("analyse", result),
  onFailure: ({ error, go, message }) =>
    go("analyse", { topic: message, fact: message }).say(`Working from the brief as it stands. ${error.message}`)
})

/** The judge fills the closed fields, scores the stakes and checks the writer's fact. The rules then route. */
export const analyse = Writer.decision("analyse", {
  questions: { ...closedFields, ...stakes.questions, grounded: noul("Is the claim stated in the brief?") },
  facts: {
    schema: Schema.Struct({ brief: Schema.String, claim: Schema.String }),
    select: ({ input, message }) => ({ brief: message, claim: input.fact })
  },
  thresholds: { kind: 0.5, audience: 0.6, grounded: 0.6 },
  handle: ({ answers, go, input, message, thresholds }) => {
    const { audience, grounded, kind } = answers
    const isFaithful = grounded.noul >= thresholds.grounded && hasSameDetails(input.fact, message)
    const fields: Fields = {
      ...isFaithful ? input : { topic: message, fact: message },
      kind: isSure(kind, thresholds.kind) ? kind.choice : "other",
      reader: { audience: isSure(audience, thresholds.audience) ? audience.choice : "other" }
    }
    const routing = chooseAuthor({ fields, scores: stakes.grade(answers).scores })
    const { outcome: { model, voice }, path } = routing
    return go("browse").set({ fields, routing }).say(
      `Fields: ${JSON.stringify(fields)}\n` +
        `Route: ${path.join(" > ")}, so the ${voice} voice on the ${model ?? "default"} generator.`
    )
  },
  // Every later step needs the judge too.
  fallback: ({ error, finish }) => finish(nothing).say(`The brief could not be analysed. ${error.message}`)
})
