import { describe, expect, it } from "@effect/vitest"
import { harness, modelDown, scripted, type ScriptedReply } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { hotel } from "../graph.ts"
import { Reservations } from "../reservations.ts"
import { everything, modelSaying, talk } from "./support.ts"

const usual = {
  look: { intent: "search" },
  whatever: { intent: "any" },
  yes: { intent: "yes", reply: "yes" },
  no: { intent: "no", reply: "no" }
}
const say = (messages: Array<string>, answers = {}) => talk(messages, modelSaying({ ...usual, ...answers }).layer)
const proposed = [everything, "look", "2"]

describe("collecting", () => {
  it.effect("calls no model for a message that is only values", () =>
    Effect.map(say([everything]), ({ last }) => {
      expect(last.usage.calls).toBe(0)
      expect(last.state.asking).toBe("search")
    }))

  it.effect("tells no preference from not asked", () =>
    Effect.map(say(["3-9 Aug", "whatever", "recap"], { recap: { intent: "review" } }), ({ last }) => {
      expect(last.reply).toContain("Budget: no preference")
      expect(last.reply).toContain("Room: not given yet")
    }))

  it.effect("drops what the model calls an aside, and keeps the rest", () =>
    Effect.map(
      say(["my aunt had a suite, but a single will do"], { "my aunt had a suite": { stance: "aside" } }),
      ({ last }) => expect(last.state.criteria.roomType).toBe("single")
    ))

  it.effect("drops a doubtful value sooner when the router hears only small talk", () =>
    Effect.gen(function*() {
      const stance = { aside: 0.5, wants: 0.45 }
      const saved = (intent: string, holdsValue: boolean) =>
        Effect.map(
          say(["3-9 Aug", "it was 90"], { "it was 90": { stance, intent, holdsValue } }),
          ({ last }) => last.state.criteria.maxPrice
        )
      expect([yield* saved("budget", true), yield* saved("other", true), yield* saved("other", false)]).toEqual([
        90,
        90,
        null
      ])
    }))

  it.effect("needs more doubt to drop the object of a request", () =>
    Effect.map(
      say(["need a single for work, 3-9 Aug"], {
        "need a single for work, 3-9 aug": { intent: "dates", holdsValue: true },
        "need a single for work": { stance: { aside: 0.6, wants: 0.35 } }
      }),
      ({ last }) => expect(last.state.criteria.roomType).toBe("single")
    ))

  it.effect("waives nothing on a part of a question", () =>
    Effect.map(
      say(["3-9 Aug", "who built you, out of interest?"], { "out of interest": { intent: "any" } }),
      ({ last }) => expect(last.state.asking).toBe("budget")
    ))

  it.effect("changes nothing on a question that the router leans to call small talk", () =>
    Effect.map(
      say(["3-9 Aug", "is 5 aug hot?"], { "is 5 aug hot?": { intent: { other: 0.6, dates: 0.3 } } }),
      ({ last }) => expect(last.state.criteria.checkIn).toBe("2027-08-03")
    ))

  it.effect("sets no limit on a place beside its opposite", () =>
    Effect.map(
      say(["3-9 Aug", "middle of town, middle of nowhere, whatever"]),
      ({ last }) => expect(last.state).toMatchObject({ waived: ["distance"], criteria: { maxCentreKm: null } })
    ))

  it.effect("says that it reads only English", () =>
    Effect.map(say(["我想订酒店"]), ({ last }) => expect(last.reply).toContain("only read English")))

  it.effect("waives the field that is named, and not the one that was asked for", () =>
    Effect.map(
      say(["3-9 Aug", "location is irrelevant"], { "location is irrelevant": { intent: "any", stance: "waives" } }),
      ({ last }) => expect(last.state).toMatchObject({ waived: ["distance"], asking: "budget" })
    ))

  it.effect("does not take any part of town for the centre", () =>
    Effect.map(
      say(["3-9 Aug", "any part of town"], { "any part of town": { intent: "any" } }),
      ({ last }) => expect(last.state).toMatchObject({ waived: ["distance"], criteria: { maxCentreKm: null } })
    ))

  it.effect("takes a choice of places beside a waiver for no limit", () =>
    Effect.map(
      say(["3-9 Aug", "centre or airport, whatever"], { "centre or airport, whatever": { intent: "any" } }),
      ({ last }) => expect(last.state.criteria).toMatchObject({ maxCentreKm: null, maxAirportKm: null })
    ))

  it.effect("takes “that” in a waiver for the field that was saved last", () =>
    Effect.map(
      say([everything, "250", "no preference on that"], { "no preference on that": { intent: "any" } }),
      ({ last }) => expect(last.state.criteria).toMatchObject({ maxPrice: null, maxCentreKm: 9 })
    ))

  it.effect("lifts the limit that a waiver after the summary is about, and no other", () =>
    Effect.gen(function*() {
      const { last } = yield* say([everything, "anywhere is fine"], { "anywhere is fine": { intent: "any" } })
      expect(last.state.criteria).toMatchObject({ maxCentreKm: null, maxPrice: 300 })
      const { turns: [before, after] } = yield* say([everything, "whatever"])
      expect(after.state.criteria).toEqual(before.state.criteria)
      expect(after.reply).toContain("name it")
    }))

  it.effect.each(["i can't do without a gym", "i am no use before the gym"])(
    "takes two negatives for no waiver: %s",
    (message) =>
      Effect.map(
        say([everything, message], { [message]: { stance: "waives" } }),
        ({ last }) => expect(last.state.criteria.amenities).toContain("gym")
      )
  )

  it.effect("takes “seeing as” for a conjunction, and not for a request to see hotels", () =>
    Effect.map(
      say([everything, "250, seeing as it is a treat"], { seeing: { intent: "search" } }),
      ({ last }) => expect(last.state.hasSearched).toBe(false)
    ))

  it.effect("asks for a field that the guest wants to change", () =>
    Effect.map(
      say([everything, "too dear", "150"], { "too dear": { intent: "budget" } }),
      ({ turns }) => {
        expect(turns[1].reply).toContain("budget per night")
        expect(turns[2].state.criteria.maxPrice).toBe(150)
      }
    ))
})

describe("what is not understood", () => {
  const unread = { "shift it to whitsun": { intent: "dates", holdsValue: true } }

  it.effect("asks before it searches with a value that the guest tried to change", () =>
    Effect.map(say([everything, "look", "shift it to whitsun", "look", "2", "yes"], unread), ({ turns }) => {
      expect(turns[2].reply).toContain("I did not catch a change to the dates.")
      expect(turns[3].reply).toContain("I still have this. Dates: August 3")
      expect(turns.map(({ state }) => state.offers.length)).toEqual([0, 5, 0, 0, 0, 5])
    }))

  it.effect("searches at once when the change has been made after all", () =>
    Effect.map(
      say([everything, "Sept 31 to Oct 2", "1-3 Oct", "look"]),
      ({ last }) => expect(last.state.offers).toHaveLength(5)
    ))

  it.effect("names a number that it could not use", () =>
    Effect.map(say(["3 8 to 9 8"]), ({ last }) => expect(last.reply).toContain("I did not understand “3” and “8”.")))

  it.effect("takes no total for a nightly rate while the dates are unknown", () =>
    Effect.map(say(["€900 in total"]), ({ last }) => {
      expect(last.reply).toContain("until I know the dates")
      expect(last.state.criteria.maxPrice).toBeNull()
    }))

  it.effect("takes “over” for a floor only if the model is sure that it is wanted", () =>
    Effect.gen(function*() {
      const limitsAt = (wants: number) =>
        Effect.map(
          say(["3-9 Aug", "if it is over 200"], { "if it is over 200": { stance: { wants } } }),
          ({ last: { state: { criteria } } }) => [criteria.minPrice, criteria.maxPrice]
        )
      expect([yield* limitsAt(0.95), yield* limitsAt(0.6)]).toEqual([[200, null], [null, 200]])
    }))

  it.effect("asks the model what an unknown wish comes to, and says when it is nothing to search by", () =>
    Effect.gen(function*() {
      const wish = (meaning: string) =>
        say([everything, "my parrot is coming"], {
          "my parrot is coming": { intent: "amenities", holdsValue: true, meaning }
        })
      expect((yield* wish("pets")).last.state).toMatchObject({
        criteria: { amenities: ["wifi", "gym", "pets"] },
        wishes: []
      })
      expect((yield* wish("suite")).last.reply).toContain(
        "I have noted “my parrot is coming”, though I cannot search by it."
      )
    }))

  it.effect("proposes a hotel that is described only if the model is sure which", () =>
    Effect.gen(function*() {
      const pick = (cheapest: number) =>
        say([everything, "look", "the thrifty one"], { "the thrifty one": { intent: "book", meaning: { cheapest } } })
      expect((yield* pick(0.9)).last.state.proposal?.hotel).toBe("Tramline Hotel")
      expect((yield* pick(0.3)).last.reply).toContain("I could not tell which one.")
    }))

  it.effect.each<[string, ScriptedReply]>([
    ["yes, and make it longer", { intent: { dates: 0.5 } }],
    ["yes, the dog is coming", { intent: "other" }],
    ["yes, don't book yet", { intent: "yes", reply: "yes" }]
  ])("books nothing on “%s”", ([reply, answers]) =>
    Effect.map(
      say([...proposed, reply], { [reply]: answers, "the dog is coming": { stance: { wants: 0.6, aside: 0.35 } } }),
      ({ booked }) => expect(booked).toEqual([])
    ))
})

describe("routing", () => {
  it.effect("asks when it is unsure, and takes a yes as the label that it guessed", () =>
    Effect.map(say([everything, "hm", "yes"], { hm: { intent: { search: 0.25, review: 0.4 } } }), ({ turns }) => {
      expect(turns[1].reply).toContain("Do you want me to search now?")
      expect(turns[1].state.offers).toEqual([])
      expect(turns[2].state.offers).toHaveLength(5)
    }))

  it.effect("leaves only when it is very sure, or has checked", () =>
    Effect.map(say(["enough", "no", "enough", "yes"], { enough: { intent: { exit: 0.7 } } }), ({ last, turns }) => {
      expect(turns.map(({ status }) => status)).toEqual(["waiting", "waiting", "waiting", "finished"])
      expect(last.state.booking).toBeNull()
    }))

  it.effect("saves a value and searches in one turn", () =>
    Effect.map(say([everything, "make it a single and look"]), ({ last }) => {
      expect(last.state.offers[0].roomType).toBe("single")
    }))
})

describe("searching", () => {
  it.effect("asks for dates first", () =>
    Effect.map(say(["look"]), ({ last }) => expect(last.state).toMatchObject({ asking: "dates", offers: [] })))

  it.effect("calls the judge only for a wish that no field caught, and searches despite its doubt", () =>
    Effect.gen(function*() {
      expect((yield* say([everything, "look"])).last.path).not.toContain("judge")
      const wish = { intent: "amenities", holdsValue: true, readiness: "incomplete", matches: false }
      const answers = { "a pool and a sea view": { holdsValue: true }, "a sea view": wish }
      const { last } = yield* say([everything, "a pool and a sea view", "look"], answers)
      expect(last.state.offers).not.toEqual([])
      expect(last.reply).toContain("may not cover “a sea view”")
    }))

  it.effect("names the field that is in the way", () =>
    Effect.map(say([everything, "within 100 m of the centre", "look"]), ({ last }) => {
      expect(last.reply).toContain("No hotels match. You could allow a greater distance.")
    }))
})

describe("booking", () => {
  it.effect("books what was just shown, on a clear yes", () =>
    Effect.map(say([...proposed, "yes"]), ({ booked, last, turns }) => {
      expect(turns[2].reply).toContain("Heron Court, a double room, August 3, 2027 to August 9, 2027 (6 nights), €886")
      expect(last.state.booking).toEqual({ hotel: "Heron Court", nights: 6, total: 886 })
      expect(booked).toHaveLength(1)
    }))

  it.effect.each([
    "yes, make it a suite",
    "yes, 4 nights",
    "yes, but is it quiet",
    "yes, from February 30",
    "no"
  ])(
    "cancels the proposal on “%s”, so that a later yes books nothing",
    (reply) =>
      Effect.map(
        say([...proposed, reply, "yes"], reply === "no" ? {} : { [reply]: usual.yes }),
        ({ booked, turns }) => {
          expect(turns[3].state.proposal).toBeNull()
          expect(booked).toEqual([])
        }
      )
  )

  it.effect("forgets the list when a field changes", () =>
    Effect.map(say([...proposed, "suite"]), ({ last }) => expect(last.state.offers).toEqual([])))

  it.effect("proposes anew when the yes is to another hotel", () =>
    Effect.map(say([...proposed, "yes, the third"], { "yes, the 3rd": usual.yes }), ({ booked, last }) => {
      expect(last.state.proposal?.hotel).toBe("Juniper House")
      expect(booked).toEqual([])
    }))

  it.effect("shows the offer again after a weak yes or a question", () =>
    Effect.map(
      say([...proposed, "i guess", "yes?"], { "i guess": { reply: { yes: 0.7 } }, "yes?": usual.yes }),
      ({ booked, turns }) => {
        expect(turns.slice(3).map(({ reply }) => reply)).toEqual([turns[2].reply, turns[2].reply])
        expect(booked).toEqual([])
      }
    ))

  it.effect.each([["can i cancel later?", "exit"], ["is it near a beach?", "distance"]])(
    "keeps the offer open after “%s”",
    ([question, intent]) =>
      Effect.map(
        say([...proposed, question!, "yes"], { [question!]: { intent, holdsValue: true, reply: "hold" } }),
        ({ booked }) => expect(booked).toHaveLength(1)
      )
  )

  it.effect("finds a yes beside small talk, but not beside a doubt", () =>
    Effect.gen(function*() {
      expect((yield* say([...proposed, "yes! the dog says hi"], { "the dog says hi": { stance: "aside" } })).booked)
        .toHaveLength(1)
      expect((yield* say([...proposed, "yes. let me think"], { "let me think": { reply: "hold" } })).booked).toEqual([])
    }))

  it.effect("asks again after a yes that may be a jeer", () =>
    Effect.gen(function*() {
      const answer = (message: string) => say([...proposed, message], { [message]: usual.yes })
      expect(yield* answer("yeah right")).toMatchObject({ booked: [], last: { state: { asking: "confirm" } } })
      expect((yield* answer("yeah right away")).booked).toHaveLength(1)
    }))

  it.effect("retries a failed reservation under the same key", () =>
    Effect.gen(function*() {
      const keys: Array<string> = []
      const flaky = Layer.succeed(Reservations, {
        reserve: (key) => Effect.suspend(() => keys.push(key) === 1 ? Effect.die("line dropped") : Effect.succeed("R1"))
      })
      const layer = Layer.merge(flaky, modelSaying(usual).layer)
      const guest = yield* Effect.provide(harness(hotel, { input: { today: "2027-07-15" } }), layer)
      yield* Effect.flip(guest.play([...proposed, "yes"]))
      expect((yield* guest.resume).output).toBe("R1")
      expect(keys).toEqual([keys[0], keys[0]])
    }))
})

it.effect("still takes plain answers to a booking with the model down, and never guesses a yes", () =>
  Effect.map(
    talk(["we come 3-9 Aug", "under 300", "double", "show me", "1", "yes", "BOOK"], scripted(modelDown).layer),
    ({ turns }) => {
      expect(turns[3].state.offers).toHaveLength(5)
      expect(turns.map(({ state }) => state.booking?.hotel).slice(-2)).toEqual([undefined, "Ropewalk Lodge"])
    }
  ))
