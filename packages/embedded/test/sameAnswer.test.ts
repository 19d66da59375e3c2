import { choice, evaluate, Evaluator, noul, probabilitiesOf, score } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"

const rooms = Object.fromEntries(Array.from({ length: 20 }, (_, room) => [`room ${room}`, null]))

/** One of each way through the models: the wide choice also goes through the matcher and its cache. */
const questions = {
  money: noul("Is it about money?"),
  mood: score("How pleased is the guest?", ["Angry", "Calm", "Glad"]),
  team: choice("Which team?", { billing: null, repairs: null }),
  topic: choice("What is it about?", { ...rooms, "a payment": null, "a complaint": null })
}
const message = "The bill for room 7 looks odd."

const ask = (evaluator: Embedded.Service, facts: string): Promise<Array<number>> =>
  evaluate({ facts, questions }).pipe(
    Effect.map(({ answers }) => Object.values(answers).flatMap((answer) => probabilitiesOf(answer))),
    Effect.provideService(Evaluator, evaluator),
    Effect.runPromise
  )

// The first request of this file, so nothing is loaded or remembered yet.
const embedded = Embedded.make()
const cold = await ask(embedded, message)

const expectAsCold = (probabilities: ReadonlyArray<number>): void => {
  expect(probabilities).toHaveLength(2 + 3 + 2 + 22)
  expect(Math.max(...probabilities.map((value, at) => Math.abs(value - cold[at]!)))).toBeLessThanOrEqual(0.0001)
}

describe("a request gets the answers that it got from a cold start, within 0.0001", () => {
  it("when warm", async () => {
    expectAsCold(await ask(embedded, message))
  })

  it("among shorter and longer requests, whose embeddings are made at the same time", async () => {
    const fresh = Embedded.make()
    const [short, same] = await Promise.all([
      ask(fresh, "Hi"),
      ask(fresh, message),
      ask(fresh, "The room was clean and quiet. ".repeat(4))
    ])
    expectAsCold(same)
    expect(short).not.toEqual(same)
  })
})
