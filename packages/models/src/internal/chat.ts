import { EvaluatorError, type Json, type JsonObject, type TokenLogprob } from "decigraph"
import * as Effect from "effect/Effect"
import type { Received } from "./Connection.ts"
import { at, listAt, textAt } from "./reply.ts"

/** The path of chat completions, under the base URL. */
export const chatPath = "/chat/completions"

/** Fields to lay over a request's body. One that is undefined is not sent. */
export type Concessions = Readonly<Record<string, Json | undefined>>

/**
 * Models of one provider differ in which optional fields they take, and only their 400 says so. This keeps what a model
 * has turned down: `concede` reads a complaint, and gives the fields to change, or none if there is nothing to give up.
 */
export class Negotiation {
  private agreed: Concessions = {}
  private readonly concede: (complaint: string, sent: Concessions) => Concessions

  constructor(concede: (complaint: string, sent: Concessions) => Concessions) {
    this.concede = concede
  }

  /** A body with all that has been conceded so far. */
  apply(body: object): Concessions {
    return { ...body, ...this.agreed }
  }

  /** Whether the error has led to a new concession, so that the request is worth sending again. */
  learnsFrom(error: EvaluatorError, sent: Concessions): boolean {
    const changes = error.reason === "InvalidRequest" ? this.concede(error.message, sent) : {}
    this.agreed = { ...this.agreed, ...changes }
    return Object.keys(changes).length > 0
  }
}

/** Drops those of the optional fields that were sent, and that the complaint names. */
export const withoutNamed = (fields: ReadonlyArray<string>, complaint: string, sent: Concessions): Concessions =>
  Object.fromEntries(
    fields.filter((field) => sent[field] !== undefined && complaint.split(/[^\w-]+/).includes(field))
      .map((field) => [field, undefined])
  )

/** The `{ token, logprob }` entries in a list. */
export const tokensIn = (entries: ReadonlyArray<Json>): ReadonlyArray<TokenLogprob> =>
  entries.flatMap((entry) => {
    const [token, logprob] = [at(entry, "token"), at(entry, "logprob")]
    return typeof token === "string" && typeof logprob === "number" ? [{ token, logprob }] : []
  })

/** The first choice of a completion, or of a piece of one. */
export const choiceIn = ({ body }: Received): JsonObject | undefined => listAt(body, "choices")[0] as JsonObject

/** Fails, with what the reply cost. */
export const failWith = (
  { attempts, model, usage }: Received,
  reason: EvaluatorError["reason"],
  message: string
): Effect.Effect<never, EvaluatorError> => Effect.fail(new EvaluatorError({ reason, message, model, usage, attempts }))

/** Pieces of text that take a token or more in any tokenizer. */
const tokenAtLeast = new RegExp(
  [
    // A few characters of a script that has no spaces, a word, a few digits
    /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]{1,3}|[\p{L}\p{M}]{1,14}|\p{N}{1,3}/u,
    // Signs, except one that may share a token with the word after it
    /[\p{P}\p{S}]{2,64}|[\p{P}\p{S}](?=\s)/u
  ].map(({ source }) => source).join("|"),
  "gu"
)

/** No server's window is so small that it cuts a shorter prompt. */
const leastCutPrompt = 1000

/** Refuses a reply that was declined, or that came from part of the prompt: some servers cut one without a word. */
export const checkCompletion = (
  received: Received,
  configured: string,
  prompt: string
): Effect.Effect<void, EvaluatorError> => {
  const choice = choiceIn(received)
  const refusal = textAt(choice, "message", "refusal") ?? textAt(choice, "delta", "refusal")
  if (refusal !== undefined) return failWith(received, "Refused", `It said ${JSON.stringify(refusal.slice(0, 200))}.`)
  if (at(choice, "finish_reason") === "content_filter") {
    return failWith(received, "Refused", "The provider's content filter stopped the reply.")
  }
  const read = received.usage.inputTokens
  // Servers that count nothing report 0.
  if (!read) return Effect.void
  const sent = prompt.match(tokenAtLeast)?.length ?? 0
  return sent < leastCutPrompt || read >= 0.8 * sent ? Effect.void : failWith(
    received,
    "TooLong",
    `${configured} read only ${read} tokens of a prompt of about ${sent} or more, so it has cut the prompt. ` +
      "Give the server a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH), or send less."
  )
}
