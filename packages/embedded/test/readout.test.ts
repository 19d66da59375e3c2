import { among, choice, noul, type Question } from "decigraph"
import * as Effect from "effect/Effect"
import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import type { Models } from "../src/internal/Models.ts"
import { weighQuestion } from "../src/readout/index.ts"
import type { Asked } from "../src/readout/prompts.ts"

/** Runs the readout on models that prefer earlier answers and find all texts alike, and gives what it read. */
const readingOf = (asked: Asked, isAdapted = true) => {
  const prompts: Array<string> = []
  const read: Models["read"] = (prompt, labels) =>
    Effect.sync(() => {
      prompts.push(prompt)
      return { logits: labels.map((_, at) => -at), hidden: new Float32Array(), tokens: 0 }
    })
  const embed: Models["embed"] = (texts) => Effect.succeed(texts.map(() => Float32Array.of(1)))
  return { probabilities: Effect.runSync(weighQuestion({ isAdapted, read, score: read, embed }, asked)), prompts }
}

const labelled = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`topic ${at}`, null]))

describe("the readout", () => {
  it("writes guidance and facts as prose, with the field that the question names just before it", () => {
    const facts = { checkIn: "Friday", guest: { pets: ["cat", "dog"], is_member: true }, note: null }
    const guidance = "## Pets\n- Count **any** animal\n- Ignore toys"
    expect(readingOf({ facts, guidance, question: noul("Is `checkIn` set?") }).prompts).toEqual([
      "Guidance: Pets. Count any animal. Ignore toys.\nGuest: pets: (cat; dog), is member: yes.\nNote: none.\n" +
      "Check in: Friday.\nQuestion: Is check in set?"
    ])
  })

  it("keeps the facts' order when the question names no field", () => {
    const { prompts } = readingOf({ facts: { note: "Hi", plan: "Gold" }, question: noul("Is it noteworthy?") })
    expect(prompts).toEqual(["Note: Hi.\nPlan: Gold.\nQuestion: Is it noteworthy?"])
  })

  it("lists items by their descriptions alone", () => {
    const question = among("Which?", ["soup", "pie"], (dish) => dish, { no_dish: "Neither" })
    expect(readingOf({ facts: "Pie", question }).prompts[0]).toContain("A) soup\nB) pie\nC) no dish: Neither")
  })

  it("lists the escape label of a wide choice, in its one read", () => {
    const { prompts } = readingOf({ facts: "Hello", question: choice({ ...labelled(254), none_of_these: null }) })
    expect(prompts).toEqual([expect.stringMatching(/\) none of these$/)])
    expect(prompts[0]).not.toContain("topic 100")
  })

  it("shortlists ten wordy labels for a short message, but not for a passage or under guidance", () => {
    const question = choice(Object.fromEntries(Object.keys(labelled(10)).map((name) => [name, "What it is all about"])))
    const listed = (rest) => readingOf({ question, ...rest }).prompts[0].match(/topic/g).length
    expect(listed({ facts: "Hello" })).toBe(5)
    expect(listed({ facts: "A long passage. ".repeat(30) })).toBe(10)
    expect(listed({ facts: "Hello", guidance: "Greetings go to the last." })).toBe(10)
  })

  it("gives every label a probability, on any facts", () => {
    const sizes = fc.integer({ min: 2, max: 255 })
    return fc.assert(
      fc.property(fc.jsonValue(), sizes, fc.boolean(), (facts, size, isAdapted) => {
        const question: Question = choice(labelled(size))
        const { probabilities } = readingOf({ facts: facts as Asked["facts"], question }, isAdapted)
        expect(probabilities.filter((probability) => probability > 0)).toHaveLength(size)
        expect(probabilities.reduce((sum, probability) => sum + probability)).toBeCloseTo(1)
      }),
      { seed: 1 }
    )
  })
})
