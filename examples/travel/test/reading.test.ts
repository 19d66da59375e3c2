import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import { readMessage } from "../reading/message.ts"
import { Brief, emptyBrief } from "../trip.ts"

const read = (message: string, brief: Partial<Brief> = {}) =>
  readMessage(message, { ...emptyBrief, ...brief }, "2027-01-02")
const euros = (amount: number, isEach = false) => ({ budget: { euros: amount, isEach } })

it.each<[string, Partial<Brief>]>([
  ["London to Paris", { from: "London", to: "Paris" }],
  ["paris from dublin", { from: "Dublin", to: "Paris" }],
  ["I live in Madrid and fancy Athens, not Rome", { from: "Madrid", to: "Athens" }],
  ["Lisbon to see the tiles, close to Alfama", { to: "Lisbon" }],
  ["March 3-7", { depart: "2027-03-03", nights: 4 }],
  ["from the 3rd to the 7th of June", { depart: "2027-06-03", nights: 4 }],
  ["between 4 and 9 April", { depart: "2027-04-04", nights: 5 }],
  ["Friday 5 March to Monday 8 March, 1 adult", { depart: "2027-03-05", nights: 3, travellers: 1 }],
  ["28 December, back on 3 January", { depart: "2027-12-28", nights: 6 }],
  ["3 May, back on the 7th", { depart: "2027-05-03", nights: 4 }],
  ["10/04/2027 - 14/04/2027", { depart: "2027-04-10", nights: 4 }],
  ["a week from 2027-06-01", { depart: "2027-06-01", nights: 7 }],
  ["sometime in May", {}],
  ["two adults and 2 kids", { travellers: 4 }],
  ["me and three friends", { travellers: 4 }],
  ["my partner and I", { travellers: 2 }],
  ["with my wife and the kids", {}],
  ["budget 2.5k", euros(2500)],
  ["two thousand euros for two", { ...euros(2000), travellers: 2 }],
  ["400 euros each", euros(400, true)],
  ["€1,000-1,500", euros(1500)],
  ["money is no object", { budget: "unlimited" }]
])("reads %j", (message, expected) => {
  expect(read(message)).toMatchObject({ brief: { ...emptyBrief, ...expected }, faults: [] })
})

it.each<[string, keyof Brief, string]>([
  ["Actually, let's go to Tokyo", "to", "do not serve Tokyo"],
  ["Lisbon or Paris", "to", "one city"],
  ["from Rome", "from", "both start and end"],
  ["5 March 2020", "depart", "in the past"],
  ["for 90 nights", "nights", "1 to 30 nights"],
  ["40 people", "travellers", "1 to 9"],
  ["$900", "budget", "in euros"],
  ["100 euros a night", "budget", "whole trip"]
])("takes back what %j cannot mean, and says why", (message, field, fault) => {
  const full: Brief = {
    from: "Berlin",
    to: "Rome",
    depart: "2027-05-01",
    nights: 2,
    travellers: 2,
    budget: "unlimited"
  }
  expect(read(message, full)).toMatchObject({
    brief: { ...full, [field]: null },
    faults: [expect.stringContaining(fault)]
  })
})

it("leaves the model only the clauses that code could not read", () => {
  expect(read("Berlin to Rome, 3-7 May, for two. Keep it cheap, but central!").wishes).toEqual([
    "keep it cheap",
    "central"
  ])
})

it("makes a valid brief of any message", async () => {
  const word = fc.oneof(
    fc.constantFrom(..."to from Rome Paris May 31st nights weeks people € k - / , back on the for in".split(" ")),
    fc.nat(40).map(String),
    fc.nat().map(String),
    fc.string()
  )
  await fc.assert(fc.property(fc.array(word), (words) => Schema.is(Brief)(read(words.join(" ")).brief)), {
    seed: 14,
    numRuns: 300
  })
})
