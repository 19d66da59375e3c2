// Measures the judges on messages that are not among their examples. The README has the command and the figures.
import { Runner } from "decigraph"
import { layer, readExamples, runMain, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { nodes } from "../graph.ts"
import { Persona } from "../shape.ts"
import type { State } from "../state.ts"

/** The real graph, cut off after its judges. */
const judges = Persona.build({ ...nodes, advance: Persona.step("advance", ({ finish }) => finish()) })

/** A turn's judgements as a row's labels. A signal counts as its nearest level. */
const labelsOf = ({ emotion, intent, signals, stated, style }: State): Readonly<Record<string, unknown>> => ({
  emotion,
  style,
  intent,
  topics: stated.map(({ topic }) => topic),
  frustration: signals && signals.frustration >= 0.5,
  trust: signals && ["doubts", "neither", "relies"][Math.round(2 * signals.trust)],
  confusion: signals && signals.confusion >= 0.5,
  energy: signals && Math.round(2 * signals.energy)
})

const program = Effect.gen(function*() {
  const runner = yield* Runner.make(judges)
  const rows = readExamples(new URL("heldOut.jsonl", import.meta.url))
  const judged = yield* Effect.forEach(
    rows,
    ({ message }) => Effect.map(runner.start({ message: message as string }), ({ state }) => labelsOf(state))
  )
  for (const name of Object.keys(judged[0]!)) {
    const truth = rows.map((row) => JSON.stringify(row[name]))
    const right = judged.filter((labels, at) => JSON.stringify(labels[name]) === truth[at]).length
    const commonest = Math.max(...Map.groupBy(truth, (label) => label).values().map(({ length }) => length))
    yield* Terminal.print(`${name}: ${right} of ${rows.length} right; the commonest label gets ${commonest}`)
  }
})

runMain(Effect.provide(program, layer()))
