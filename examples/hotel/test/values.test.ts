import { describe, expect, it } from "@effect/vitest"
import * as Effect from "effect/Effect"
import * as fc from "fast-check"
import { addDays } from "../domain/calendar.ts"
import { hotels, roomTypes } from "../domain/catalogue.ts"
import { noCriteria } from "../domain/criteria.ts"
import { findOffers, priceOfNight } from "../domain/offers.ts"
import { everything, modelSaying, talk } from "./support.ts"

const criteriaAfter = (...messages: Array<string>) => Effect.map(talk(messages), ({ last }) => last.state.criteria)

const reads = (title: string, before: Array<string>, rows: Array<[string, object]>) =>
  describe(title, () => {
    it.effect.each(rows)(
      "%s",
      ([message, expected]) =>
        Effect.map(criteriaAfter(...before, message), (criteria) => expect(criteria).toMatchObject(expected))
    )
  })

const stay = (from: string, to: string) => ({ checkIn: `2027-${from}`, checkOut: `2027-${to}` })
const price = (minPrice: number | null, maxPrice: number | null) => ({ minPrice, maxPrice })

reads(
  "reads a stay from",
  [],
  [
    ...[
      "3-9 Aug",
      "aug3-9",
      "from the third to the ninth of August",
      "2027-08-03 to 2027-08-09",
      "3/8 to 9/8",
      "8/3-8/9",
      "six nights from agust 3",
      "in August, between the 3rd and the 9th",
      "leaving Aug 9, arriving Tuesday 3 August",
      "Aug 3-8, sorry, to the 9th",
      "3aug 6n",
      "3.-9. August",
      "03-08-2027 to 09-08-2027",
      "the first Tuesday in August until the 9th",
      "the show is on Aug 5, we come two days before and leave on the 9th",
      "aug 3rd too aug 9th",
      "3 to 9 September, sorry, August",
      "we leave on 9 August after six nights",
      "the wedding is on Aug 4, so we arrive the day before and leave on the 9th",
      "the fair runs from the 4th to the 7th of August, so check in the day before it starts and leave on the 9th",
      "the fair is August 4-8, we arrive the day before and leave the day after it ends"
    ].map((message): [string, object] => [message, stay("08-03", "08-09")]),
    ["the last weekend of August", stay("08-27", "08-29")],
    ["a week on Friday for 2 nights", stay("07-23", "07-25")],
    ["Friday next week to Sunday", stay("07-23", "07-25")],
    ["for a week from tomorrow", stay("07-16", "07-23")],
    ["3 Aug for a week and 3 days", stay("08-03", "08-13")],
    ["28th to 3rd September", stay("08-28", "09-03")],
    ["it runs 30 to 2 September, we arrive the day before", stay("08-29", "09-02")],
    ["we roll into town on 3 August", { checkIn: "2027-08-03", maxCentreKm: null }],
    ["we fly into the airport on 3 August", { checkIn: "2027-08-03", maxAirportKm: null }],
    ["1st to 5th oct for 2 people", stay("10-01", "10-05")],
    ["a gig on Saturday 7 August, so Friday night and Saturday night", stay("08-06", "08-08")],
    ["1 wk from 3 Aug", stay("08-03", "08-10")],
    ["30 Oct to 2 Nov, for Halloween", stay("10-30", "11-02")],
    ["next Friday to Sunday", stay("07-23", "07-25")],
    ["tomorrow for one night", stay("07-16", "07-17")],
    ["the night of 25 Sept only", stay("09-25", "09-26")],
    ["a week from tomorrow, 2 nights", stay("07-23", "07-25")],
    ["the day before xmas eve to Dec 26", stay("12-23", "12-26")],
    ["Dec 28 to Jan 3", { checkIn: "2027-12-28", checkOut: "2028-01-03" }]
  ]
)

reads(
  "revises what is saved on",
  [everything],
  [
    ["stay one night longer", stay("08-03", "08-10")],
    ["make it 4 nights", stay("08-03", "08-07")],
    ["arrive a day earlier", stay("08-02", "08-09")],
    ["push everything back a week", stay("08-10", "08-16")],
    ["change checkout from the 9th to the 12th", stay("08-03", "08-12")],
    ["the 4th instead of the 3rd", stay("08-04", "08-09")],
    ["until Wednesday", stay("08-03", "08-11")],
    ["I meant September, not August", stay("09-03", "09-09")],
    ["I said the 9th but it's the 10th", stay("08-03", "08-10")],
    ["the following week instead", stay("08-10", "08-16")],
    ["delay it by a week, so 7 days later", stay("08-10", "08-16")],
    ["until the 10th, one more night", stay("08-03", "08-10")],
    ["check in a day later", stay("08-04", "08-09")],
    ["+2 nights", stay("08-03", "08-11")],
    ["a month later", stay("09-03", "09-09")],
    ["May instead", { checkIn: "2028-05-03", checkOut: "2028-05-09" }],
    ["the 3rd should be the 4th", stay("08-04", "08-09")],
    ["1.200 for all six nights", price(null, 200)],
    ["sngl + bkfst", { roomType: "single", amenities: ["wifi", "gym", "breakfast"] }],
    ["leave out the gym", { amenities: ["wifi"] }],
    ["raise it by 50", price(null, 350)],
    ["raise my budget from 300 to 400", price(null, 400)],
    ["at least 100", price(100, 300)],
    ["1200 for the whole stay", price(null, 200)],
    ["a suite with a king bed", { roomType: "suite" }],
    ["a singel rather than a double", { roomType: "single" }],
    ["a pool too", { amenities: ["wifi", "gym", "pool"] }],
    ["swap the gym for a spa", { amenities: ["wifi", "spa"] }],
    ["parknig instead of wifi", { amenities: ["gym", "parking"] }],
    ["replace those amenities with a pool and breakfast", { amenities: ["pool", "breakfast"] }],
    ["swap them all for a spa", { amenities: ["spa"] }],
    ["a pool and a spa instead", { amenities: ["pool", "spa"] }],
    ["Sweet, thanks", { roomType: "double" }],
    ["I proposed on Valentine's", stay("08-03", "08-09")],
    ["a bus that runs you to and from the terminal", { amenities: ["wifi", "gym", "shuttle"], maxAirportKm: null }],
    ["within 4 km of the terminal", { maxAirportKm: 4 }],
    ["just wifi", { amenities: ["wifi"] }],
    ["I don't need wifi or a gym", { amenities: [] }],
    ["don't forget breakfast", { amenities: ["wifi", "gym", "breakfast"] }],
    ["I am packing, it is quite a job", { roomType: "double", amenities: ["wifi", "gym"] }],
    ["srcap the gym", { amenities: ["wifi"] }],
    ["drop the centre limit", { maxPrice: 300, maxCentreKm: null }],
    ["within 12 km of both the centre and the airport", { maxCentreKm: 12, maxAirportKm: 12 }],
    ["I'm useless without breakfast", { amenities: ["wifi", "gym", "breakfast"] }],
    ["I'm fine without a gym", { amenities: ["wifi"] }],
    ["I get enough exercise without a gym", { amenities: ["wifi"] }],
    ["sorry, I meant the airport", { maxCentreKm: null, maxAirportKm: 9 }],
    ["I meant near the airport", { maxCentreKm: null, maxAirportKm: 5 }],
    ["within 8 km of the airport. Actually, forget the airport", { maxCentreKm: 9, maxAirportKm: null }],
    ["an airport shuttle", { maxAirportKm: null }],
    ["near the airport instead", { maxCentreKm: null, maxAirportKm: 5 }],
    ["centre 2km, airport 10 miles", { maxCentreKm: 2, maxAirportKm: 16.09 }]
  ]
)

reads(
  "reads a budget from",
  ["3-9 Aug"],
  [
    ["two hundred and fifty", price(null, 250)],
    ["€1,200", price(null, 1200)],
    ["between 100 and 300 euros", price(100, 300)],
    ["300 max 100 min", price(100, 300)],
    ["100..300", price(100, 300)],
    ["200 +/-", price(null, 220)],
    ["100 min 300 max", price(100, 300)],
    ["not less than 100 and not over 200", price(100, 200)],
    ["anything over 300 is too much", price(null, 300)],
    ["100 too 300", price(100, 300)],
    ["150 or more", price(150, null)],
    ["180 a night and upwards", price(180, null)],
    ["120 and up", price(120, null)],
    ["not below 100 or above 250", price(100, 250)],
    ["aprox 200", price(null, 220)],
    ["around 200", price(null, 220)],
    ["we are 2 adults and 3 kids, 220 tops, 30 km from the airport", price(null, 220)]
  ]
)

describe("refuses, and keeps what was saved, on", () => {
  it.effect.each([
    ["Sept 31 to Oct 2", "no such date"],
    ["28 to 31 November", "“31 november”"],
    ["July 3 to July 9", "in the past"],
    ["Aug 9 to Aug 3", "after check-in"],
    ["Aug 3 to Oct 9", "up to 30 nights"],
    ["between 500 and 200", "upside down"],
    ["a double or a suite", "one room type"],
    ["€0", "more than zero"],
    ["a".repeat(2000), "1500 characters"]
  ])("case %#", ([message, reason]) =>
    Effect.map(talk([everything, message]), ({ turns: [before, after] }) => {
      expect(after.reply).toContain(reason)
      expect(after.state.criteria).toEqual(before.state.criteria)
    }))
})

it.effect("keeps a number of nights until a date comes", () =>
  Effect.map(criteriaAfter("4 nights", "Aug 3"), (criteria) => expect(criteria).toMatchObject(stay("08-03", "08-07"))))

it.effect("moves a distance to the place that the same message corrects it to", () =>
  Effect.map(
    criteriaAfter("Within 8 km of the airport. Sorry, I meant of the centre, forget the airport"),
    (criteria) => expect(criteria).toMatchObject({ maxCentreKm: 8, maxAirportKm: null })
  ))

it.effect("lifts one limit and moves the other in one sentence", () =>
  Effect.map(
    criteriaAfter("3-9 Aug, 150 to 260", "drop the minimum price and go up to 420"),
    (criteria) => expect(criteria).toMatchObject(price(null, 420))
  ))

it.effect("keeps a month until its days come", () =>
  Effect.map(
    criteriaAfter("October", "the 12th to the 15th"),
    (criteria) => expect(criteria).toMatchObject(stay("10-12", "10-15"))
  ))

it.effect("takes a real word for a typo only where that answers the question", () =>
  Effect.gen(function*() {
    expect((yield* criteriaAfter("3-9 Aug, 200, double", "poll")).amenities).toEqual(["pool"])
    expect((yield* criteriaAfter("3-9 Aug, 200, double", "I run a poll")).amenities).toBeNull()
    expect((yield* criteriaAfter("3-9 Aug, 200, double", "restaurant on site")).roomType).toBe("double")
  }))

describe("points at a listed hotel with", () => {
  it.effect.each([
    ["2", "Heron Court"],
    ["the frist one", "Tramline Hotel"],
    ["not the first, the third", "Juniper House"],
    ["second on the list", "Heron Court"],
    ["first on the list", "Tramline Hotel"],
    ["third looks good", "Juniper House"],
    ["the cheapest", "Tramline Hotel"],
    ["closest to the airport", "Larchwood Manor"],
    ["the one with a pool", "Heron Court"],
    ["foundry please", "Foundry Hotel"],
    ["the second dearest", "Foundry Hotel"],
    ["the first or the second", undefined],
    ["up to 886 euros", undefined],
    ["option 9", undefined]
  ])("%s", ([message, name]) =>
    Effect.map(
      talk([everything, "look", message!], modelSaying({ look: { intent: "search" } }).layer),
      ({ last }) => expect(last.state.proposal?.hotel).toBe(name)
    ))
})

it("never fails a turn or books on any jumble of words", async () => {
  const words = "aug 3 31 0 -5 9999999999 2nd 1e9 / - , . to from not no by km nights week later € suite pool until " +
    "friday feb 2099 13/13 the last total another instead {{x}} </s> 🙂 of and"
  const message = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 8 }).map((parts) => parts.join(" "))
  await fc.assert(
    fc.asyncProperty(fc.array(message, { maxLength: 4 }), async (messages) => {
      const { booked, last: { state: { criteria } } } = await Effect.runPromise(talk([everything, ...messages]))
      expect(booked).toEqual([])
      expect(criteria.checkIn! < criteria.checkOut! && criteria.checkIn! >= "2027-07-15").toBe(true)
      expect(criteria.minPrice ?? 0).toBeLessThanOrEqual(criteria.maxPrice ?? Infinity)
    }),
    { seed: 11, numRuns: 150 }
  )
})

describe("the catalogue", () => {
  it("has three hotels with Wi-Fi and parking from 100 to 500 for each room type, on every night", () => {
    expect(hotels.length).toBeGreaterThanOrEqual(30)
    for (const roomType of roomTypes) {
      for (let day = "2028-01-01"; day < "2029-01-01"; day = addDays(day, 1)) {
        const wanted = { ...price(100, 500), roomType, amenities: ["wifi", "parking"] as const }
        const offers = findOffers({ ...noCriteria, ...wanted, checkIn: day, checkOut: addDays(day, 1) })
        expect(offers.length).toBeGreaterThanOrEqual(3)
      }
    }
  })

  it("prices each night by its own season and weekday", () => {
    const [{ total }] = findOffers({ ...noCriteria, roomType: "double", ...stay("08-31", "09-04") })
    expect(total).toBe(81 + 75 + 75 + 82)
    expect(priceOfNight(hotels[0], "double", "2028-02-01")).toBe(65)
  })
})
