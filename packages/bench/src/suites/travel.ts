// Plays trip briefs that are not among the travel example's rows. TRAVEL_CASES=FILE plays another file of them.
import { readExamples, Terminal } from "decigraph/node"
import { harness } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { travel } from "../../../../examples/travel/graph.ts"
import { Priority } from "../../../../examples/travel/shape.ts"
import { fixtureSuppliers } from "../../../../examples/travel/suppliers/fixtures.ts"
import { Lookup, Suppliers } from "../../../../examples/travel/suppliers/Suppliers.ts"
import { missingFrom } from "../../../../examples/travel/trip.ts"
import { casesFile } from "../resources.ts"
import type { Suite } from "../suite.ts"

const decodeCases = Schema.decodeUnknownEffect(
  Schema.Array(
    Schema.Struct({ brief: Schema.String, lookups: Schema.Array(Lookup), priority: Schema.NullOr(Priority) })
  )
)

/** What the guest answers when the brief left a field out, or the code could not read it. */
const answers = { to: "Rome", from: "Vienna", depart: "1 June", nights: "3", travellers: "2", budget: "no limit" }

const suite: Suite = Effect.fnUntraced(function*({ report }) {
  const cases = yield* decodeCases(readExamples(casesFile("TRAVEL_CASES", "travel")))
  const count = { whole: 0, exact: 0, missed: 0, needless: 0, priority: 0, unsure: 0 }
  for (const { brief, lookups, priority } of cases) {
    const run = yield* Effect.provideService(harness(travel), Suppliers, fixtureSuppliers())
    let turn = yield* run.send(brief)
    const missing = missingFrom(turn.state.brief)
    for (const field of missing) turn = yield* run.send(answers[field])

    const missed = lookups.filter((lookup) => !turn.state.lookups.includes(lookup))
    const needless = turn.state.lookups.filter((lookup) => !lookups.includes(lookup))
    const isExact = missed.length + needless.length === 0
    const isUnsure = turn.wait?.kind === "message" && turn.state.options.length > 0
    count.whole += Number(missing.length === 0)
    count.exact += Number(isExact)
    count.missed += missed.length
    count.needless += needless.length
    count.priority += Number(turn.state.priority === priority)
    count.unsure += Number(isUnsure)
    if (isExact && missing.length === 0 && turn.state.priority === priority && !isUnsure) continue
    yield* Terminal.printNote(
      `${brief}\n  ${JSON.stringify({ missing, missed, needless, read: turn.state.priority, isUnsure })}`
    )
  }
  report("briefs", cases.length)
  report("briefs read with no follow-up question", count.whole)
  report("briefs with exactly the right lookups", count.exact)
  report("lookups wanted", cases.flatMap(({ lookups }) => lookups).length)
  report("lookups missed", count.missed)
  report("needless lookups", count.needless)
  report("briefs with the right priority", count.priority)
  report("plans that waited as unsure", count.unsure)
})

export default suite
