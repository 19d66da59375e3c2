import { expect, it } from "@effect/vitest"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { teaching } from "../questions/teaching.ts"
import { tidy } from "../reading/tidy.ts"
import { talk } from "./support.ts"
import { walkthrough } from "./walkthrough.ts"

const replies = [
  /check-in and check-out dates\?$/,
  /no such date/,
  /August 1, 2027 to August 8.*budget/s,
  /upside down/,
  /up to €700 a night.*room type/s,
  /suite.*amenities/s,
  /August 3, 2027 to August 9.*amenities/s,
  /Wi-Fi and parking.*distance/s,
  /Distance: no preference.*Here is what I have/s,
  /Here is what I have.*Room: suite/s,
  /1\. .* for 6 nights.*3\. /s,
  /up to €40 a night/,
  /No hotels match.*budget/,
  /up to €750 a night/,
  /1\. Windsock Motel/,
  /Windsock Motel.*€1,116.*confirm/,
  /^Booked/
]

it.live("the embedded model carries the walkthrough to its booking, in under 10,000 tokens", () =>
  Effect.map(talk(walkthrough.messages, Embedded.layer()), ({ booked, last, turns }) => {
    expect(turns.map(({ reply }) => reply)).toEqual(replies.map((reply) => expect.stringMatching(reply)))
    expect(last.status).toBe("finished")
    expect(last.state.booking).toEqual({ hotel: "Windsock Motel", nights: 6, total: 1116 })
    expect(booked).toHaveLength(1)
    expect(turns.reduce((sum, { usage }) => sum + usage.inputTokens!, 0)).toBeLessThan(10_000)
  }))

it("no line of the walkthrough is among the examples", () => {
  const taught = [...teaching("route").examples, ...teaching("confirm").examples].map(({ message }) => message)
  expect(walkthrough.messages.map(tidy).filter((line) => taught.includes(line))).toEqual([])
})
