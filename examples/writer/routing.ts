import { policySchema, rules } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import { Fields, stakes } from "./brief.ts"
import { readConfig, readPrompt } from "./prompts.ts"

const Voice = Schema.Literals(["warm", "formal", "urgent", "plain"])

/** Who writes: a system prompt from prompts/writer/voices, and a model. Null is the default generator. */
export const Author = Schema.Struct({ voice: Voice, model: Schema.NullOr(Schema.NonEmptyString) })

export const systemPrompts = new Map(Voice.literals.map((voice) => [voice, readPrompt(`voices/${voice}.md`)]))

const terms = { fields: Fields, scores: stakes.scores, outcome: Author }

/** Picks the author, by the policy in routing.json. */
export const chooseAuthor = rules(terms, readConfig("routing.json", policySchema(terms)))
