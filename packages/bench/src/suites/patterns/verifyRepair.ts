import { type Field, verifyRepair } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import { sample, shuffled } from "../../sampling.ts"
import type { Bench, Suite } from "../../suite.ts"
import { compare, pickOnce, spaced } from "./compare.ts"

interface Turn {
  readonly dialogue: string
  readonly turn: number
  readonly service: string
  readonly system: string
  readonly text: string
  readonly acts: ReadonlyArray<{ readonly act: string; readonly slot: string; readonly values?: ReadonlyArray<string> }>
}

interface Labels {
  readonly services: Record<string, { readonly slots: ReadonlyArray<{ name: string; description: string }> }>
}

interface Row {
  readonly facts: { readonly assistant: string; readonly guest: string }
  readonly slots: ReadonlyArray<{ readonly name: string; readonly value: string; readonly field: Field<string, never> }>
}

/** Values that are not words of the guest's, so no parser would offer them. */
const flags = new Set(["True", "False", "dontcare"])

const valuesIn = ({ acts }: Turn): ReadonlyArray<{ readonly name: string; readonly value: string }> =>
  acts.flatMap(({ act, slot, values: [value] = [] }) =>
    act === "INFORM" && value !== undefined && !flags.has(value) ? [{ name: slot, value }] : []
  )

/** The turns that give two or more values. Each slot's candidates are all the values that the guest has given so far. */
const rowsOf = (bench: Bench): ReadonlyArray<Row> => {
  const { services } = bench.json<Labels>("sgd_hotels/labels.json")
  const turns = bench.rows<Turn>("sgd_hotels/test.turns.jsonl")
  return turns.filter((turn) => valuesIn(turn).length >= 2).flatMap((turn, index) => {
    const soFar = turns.filter((other) => other.dialogue === turn.dialogue && other.turn <= turn.turn)
    const candidates = shuffled([...new Set(soFar.flatMap(valuesIn).map(({ value }) => value))], index)
    const slots = valuesIn(turn).map(({ name, value }) => {
      const { description } = services[turn.service]!.slots.find((slot) => slot.name === name)!
      const verify = (candidate: string): string => `Does the guest say that the ${spaced(name)} is ${candidate}?`
      return { name, value, field: { question: `What is the ${description.toLowerCase()}?`, candidates, verify } }
    })
    return candidates.length < 2 ? [] : [{ facts: { assistant: turn.system, guest: turn.text }, slots }]
  })
}

/** Verify-repair against one pick for each slot. */
export const benchVerifyRepair: Suite = Effect.fnUntraced(function*(bench) {
  const rows = sample(rowsOf(bench), bench.full ? Infinity : 80)
  /** For each row, whether each of its verified values is right. */
  const verified = new Map<Row, ReadonlyArray<boolean>>()

  const repair = Effect.fnUntraced(function*(row: Row) {
    const { facts, slots } = row
    const fields = Object.fromEntries(slots.map(({ field, name }) => [name, field]))
    // The pick is evidence too, so only a firm no overturns it.
    const ended = yield* verifyRepair({ facts, fields, atLeast: 0.3, maxRounds: 3 }).pipe(
      Effect.catchTag("OutOfCandidates", Effect.succeed)
    )
    verified.set(row, slots.flatMap(({ name, value }) => name in ended.values ? [ended.values[name] === value] : []))
    // A single pick cannot abstain, so a slot that was not verified is scored on its guess.
    const values = { ...("guesses" in ended && ended.guesses), ...ended.values }
    return slots.map(({ name, value }) => values[name] === value)
  })

  const measured = yield* compare(bench, {
    name: "verifyRepair",
    rows,
    timedRows: 20,
    warmUp: rows.at(-1)!,
    ways: {
      "single pick": ({ facts, slots }) =>
        Effect.forEach(
          slots,
          ({ field, value }) =>
            Effect.map(pickOnce(facts, field.question, field.candidates, String), (picked) => picked === value)
        ),
      repaired: repair
    }
  })
  const { repaired, "single pick": plain } = measured
  const checked = [...verified.values()].flat()
  bench.report("verifyRepair: share of slots verified", checked.length / rows.flatMap(({ slots }) => slots).length)
  bench.report("verifyRepair: accuracy of those", checked.filter(Boolean).length / Math.max(1, checked.length))
  bench.report("verifyRepair, single pick: errors", plain.errors)
  bench.report("verifyRepair, repaired: errors", repaired.errors)
  bench.report("verifyRepair: share of errors removed", (plain.errors - repaired.errors) / Math.max(1, plain.errors), {
    atLeast: 1 / 3
  })
})
