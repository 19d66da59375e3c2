import type { Evaluator, EvaluatorRequest } from "decigraph"
import { harness, scripted, type ScriptedAnswer } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { hotel } from "../graph.ts"
import { Reservations } from "../reservations.ts"
import { walkthrough } from "./walkthrough.ts"

/** A model that takes every clause at its word, except where `answers` says otherwise for a (tidied) text. */
export const modelSaying = (answers: Record<string, Record<string, ScriptedAnswer>> = {}) =>
  scripted(({ facts }: EvaluatorRequest) => {
    const { clause, message, phrase, wish } = facts as Record<string, string>
    return {
      intent: "other",
      holdsValue: false,
      stance: "wants",
      reply: "chat",
      meaning: "none",
      ...answers[clause ?? message ?? phrase ?? wish]
    }
  })

/** Plays messages from the start, and gives every turn, the last one, and what reached the booking system. */
export const talk = Effect.fnUntraced(function*(
  messages: ReadonlyArray<string>,
  model: Layer.Layer<Evaluator> = modelSaying().layer
) {
  const ledger = new Map()
  const turns = yield* Effect.provide(
    Effect.flatMap(harness(hotel, { input: { today: walkthrough.today } }), (guest) => guest.play(messages)),
    Layer.merge(model, Reservations.layerMemory(ledger))
  )
  return { turns, last: turns.at(-1)!, booked: [...ledger.values()] }
})

/** Answers every question at once. */
export const everything = "3-9 Aug, double, under 300, wifi and gym, within 9 km of the centre"
