import { expect, it } from "@effect/vitest"
import { Graph, Journal, Runner, Runs } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"

/** Sends one message for each patch, which may be a function of the state, and reads the run back from its journal. */
const applying = (state, initial, patches) =>
  Effect.gen(function*() {
    const Patched = Graph.define("patched", { state, initial, start: "patch", nodes: { patch: { to: ["patch"] } } })
    const patch = Patched.step("patch", ({ ask, message, state }) => {
      const next = patches[Number(message)]
      return ask("patch", "Next?").set(typeof next === "function" ? next(state) : next)
    })
    const runner = yield* Runner.make(Patched.build({ patch }))
    for (const index of patches.keys()) yield* runner.send("run", `${index}`, { orStart: {} })
    return { state: (yield* runner.get("run")).state, entries: (yield* Runs.inspect("run")).entries }
  }).pipe(Effect.provide(Journal.layerMemory))

it("any series of changes reads back exactly, with its keys in order", () => {
  const key = fc.constantFrom("a", "b", "1", "__proto__", "constructor")
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, "x"),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie("value")), { maxLength: 3 }).map(Object.fromEntries)
    )
  }))
  return fc.assert(
    fc.property(fc.array(value, { minLength: 1, maxLength: 25 }), (values) => {
      const patches = values.map((value) => ({ value }))
      const { state } = Effect.runSync(applying(Schema.Struct({ value: Schema.Json }), { value: null }, patches))
      expect(JSON.stringify(state.value)).toBe(JSON.stringify(values.at(-1)))
    }),
    { seed: 1, numRuns: 200 }
  )
})

it.effect("an append stores the item and not the list, at any depth", () =>
  Effect.gen(function*() {
    const Dates = Schema.Array(Schema.Date)
    const day = new Date("2027-07-15")
    const grow = ({ flat, trip }) => ({ flat: [...flat, day], trip: { days: [...trip.days, day] } })
    const { entries, state } = yield* applying(
      Schema.Struct({ flat: Dates, trip: Schema.Struct({ days: Dates }) }),
      { flat: [], trip: { days: [] } },
      [grow, grow, grow]
    )
    expect(state).toEqual({ flat: [day, day, day], trip: { days: [day, day, day] } })
    expect(entries.at(-1).move.changes)
      .toEqual([["append", ["flat"], [day.toISOString()]], ["append", ["trip", "days"], [day.toISOString()]]])
  }))

it.effect("a rule on a whole list, or on the whole state, still holds", () =>
  Effect.gen(function*() {
    const grow = ({ list }) => ({ list: [...list, 1] })
    const List = Schema.Array(Schema.Int)
    const schemas = [
      Schema.Struct({ list: List.check(Schema.isMaxLength(1)) }),
      Schema.Struct({ list: List }).check(Schema.makeFilter(({ list }) => list.length <= 1))
    ]
    for (const schema of schemas) {
      expect((yield* Effect.flip(applying(schema, { list: [] }, [grow, grow]))).message).toContain("The new state")
    }
  }))
