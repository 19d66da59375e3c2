import { describe, expect, it } from "@effect/vitest"
import { Evaluator, Generator, GeneratorError, type GeneratorService } from "decigraph"
import { modelDown, scripted, type ScriptedAnswer, scriptedGenerator } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Latch from "effect/Latch"
import * as Stream from "effect/Stream"
import * as TestClock from "effect/testing/TestClock"
import * as fc from "fast-check"
import { amenities } from "../domain/catalogue.ts"
import { noCriteria } from "../domain/criteria.ts"
import { findOffers } from "../domain/offers.ts"
import { checkDraft } from "../drafts/check.ts"
import { amenitiesText } from "../wording.ts"
import { talk } from "./support.ts"

// Samphire House €339, Heron Court €393, Saltmarsh Retreat €453, Mulberry Court €498 and Zephyr Hotel €519.
const criteria = {
  ...noCriteria,
  checkIn: "2027-09-06",
  checkOut: "2027-09-09",
  roomType: "double",
  amenities: ["pool"]
} as const
const offers = findOffers(criteria)
const faultsOf = (draft: string) => checkDraft(draft, { criteria, offers }).flatMap(({ faults }) => faults)

describe("the code's checks", () => {
  it.each([
    ["_ has a pool.", "Heron Court", "Halcyon Palace"],
    ["Heron Court has a _.", "gym", "spa"],
    ["Saltmarsh Retreat has a _.", "spa", "sauna"],
    ["Heron Court has _.", "parking", "free parking"],
    ["Heron Court has parking _.", "on site", "at no extra cost"],
    ["Heron Court is €_ a night.", "131", "393"],
    ["Heron Court is _393.", "€", "$"],
    ["Heron Court is three hundred and _ euros.", "ninety-three", "ninety"],
    ["It is €339 at Samphire House and €_ at Heron Court.", "393", "339"],
    ["Heron Court and Zephyr Hotel cost _.", "€393 and €519", "€519 and €393"],
    ["Heron Court costs €_ more than Samphire House.", "54", "44"],
    ["Prices run from €339 to €_.", "519", "498"],
    ["Samphire House (€339) and _ serve breakfast.", "Zephyr Hotel", "Heron Court"],
    ["Samphire House is €339. It has _.", "parking", "Wi-Fi"],
    ["Samphire House has no _.", "Wi-Fi or gym", "pool"],
    ["At _ you won't miss breakfast.", "Samphire House", "Heron Court"],
    ["Samphire House is €339. There is _ at all of them.", "parking", "breakfast"],
    ["All but _ serve breakfast.", "Heron Court", "Zephyr Hotel"],
    ["Need a spa? Try _.", "Saltmarsh Retreat", "Heron Court"],
    ["The first is _.", "Samphire House", "Heron Court"],
    ["The best rated costs €_.", "498", "339"],
    ["Zephyr Hotel is 3.8 km from the _.", "airport", "centre"],
    ["Mulberry Court is rated _ out of 10.", "8.7", "8.9"],
    ["Heron Court has a _ for you.", "double", "suite"],
    ["Here is what I found for _.", "three nights from 6 September", "four nights"],
    ["Heron Court has a pool._", "", "\u001b[2J"]
  ])("pass %j with %j, and not with %j", (frame, right, wrong) => {
    expect(faultsOf(frame.replace("_", () => right))).toEqual([])
    expect(faultsOf(frame.replace("_", () => wrong))).not.toEqual([])
  })

  it("hold any amenity and price to the hotel that it is said of", () => {
    const [offer, amenity] = [fc.constantFrom(...offers), fc.constantFrom(...amenities)]
    return fc.assert(
      fc.property(offer, offer, offer, amenity, (other, { amenities, hotel, total }, priced, amenity) => {
        const draft = `${other.hotel} has a pool, while ${hotel} has ${amenitiesText([amenity])} at €${priced.total}.`
        expect(faultsOf(draft).length === 0).toBe(amenities.includes(amenity) && priced.total === total)
      }),
      { seed: 1 }
    )
  })

  it("give a verdict on any jumble of words", () => {
    const word = fc.constantFrom(
      ..."Heron Zephyr both all but the former than and , . ? € 393 km no spa first".split(" ")
    )
    return fc.assert(
      fc.property(fc.array(word, { maxLength: 20 }), (words) => {
        expect(faultsOf(`${words.join(" ")} casino`)).toContain("casino")
      }),
      { seed: 1, numRuns: 300 }
    )
  })
})

describe("presenting", () => {
  const draft = "Mulberry Court is the best rated. It costs €498."
  const search = ["6-9 Sep, double, under 300, pool", "look"]
  const judging = (second: Record<string, ScriptedAnswer> = {}) =>
    scripted(({ facts }) => {
      const { message, sentence } = facts as Record<string, string>
      const routed = { intent: message === "look" ? "search" : "book", holdsValue: false, stance: "wants" }
      return { ...routed, grounded: true, clarity: 2, tone: 1, ...sentence?.startsWith("It") && second }
    })
  const play = (generator: GeneratorService, model = judging().layer, messages = search) =>
    Effect.map(Effect.provideService(talk(messages, model), Generator, generator), ({ last }) => last)
  const listAlone = /^These match, cheapest first:\n1\. Samphire House/

  it.effect("writes and judges nothing unless a generator was named", () =>
    Effect.gen(function*() {
      const generator = scriptedGenerator(draft)
      const { path, reply } = yield* play({ ...generator, isNamed: false })
      expect(reply).toMatch(listAlone)
      expect(path).not.toContain("review")
      expect(generator.requests).toEqual([])
    }))

  it.effect("shows a good draft above the list, by which the guest still picks", () =>
    Effect.gen(function*() {
      const { reply } = yield* play(scriptedGenerator(draft))
      expect(reply).toContain(`${draft}\n\nThese match, cheapest first:\n1. Samphire House`)
      const { state } = yield* play(scriptedGenerator(draft), judging().layer, [...search, "the first"])
      expect(state.proposal?.hotel).toBe("Samphire House")
    }))

  it.effect.each([{ grounded: false }, { clarity: 0 }, { tone: 0 }])(
    "drops a draft when one sentence is judged %j",
    (answers) =>
      Effect.map(
        play(scriptedGenerator(draft), judging(answers).layer),
        ({ reply }) => expect(reply).toMatch(listAlone)
      )
  )

  it.effect("drops a draft that cannot be judged", () =>
    Effect.gen(function*() {
      const model = judging()
      const down = Evaluator.layer({
        ...model,
        weigh: (request) => "grounded" in request.questions ? Effect.fail(modelDown) : model.weigh(request)
      })
      const { path, reply } = yield* play(scriptedGenerator(draft), down)
      expect(path).toContain("review")
      expect(reply).toMatch(listAlone)
    }))

  it.effect.each([
    { fault: "is false", writing: "Mulberry Court has a spa." },
    { fault: "is empty", writing: " " },
    { fault: "is cut off", writing: "It is a hotel. ".repeat(40) },
    { fault: "fails", writing: new GeneratorError({ reason: "Unavailable", message: "Down." }) }
  ])(
    "shows the list, and asks no judge, when the writing $fault",
    ({ writing }) =>
      Effect.map(play(scriptedGenerator(writing)), ({ path, reply }) => {
        expect(reply).toMatch(listAlone)
        expect(path).not.toContain("review")
      })
  )

  it.effect("shows the list when the writer hangs", () =>
    Effect.gen(function*() {
      const started = yield* Latch.make()
      const write = () => Stream.unwrap(Effect.as(started.open, Stream.never))
      const turn = yield* Effect.forkChild(play(Generator.backend({ model: "stuck", write })))
      yield* started.await
      yield* TestClock.adjust("2 minutes")
      expect((yield* Fiber.join(turn)).reply).toMatch(listAlone)
    }))
})
