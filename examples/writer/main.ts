// Writes two sample briefs, then one for each line of input: npm run -s example -- writer [--workflow NAME]
import { streamTurn, type Turn, type TurnEvent } from "decigraph"
import { layer, messageOf, runMain, runnerOf, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { createInterface } from "node:readline"
import { parseArgs } from "node:util"
import app from "./app.ts"

const { clipped, print, printNote } = Terminal

const samples = [
  "Apologise to our customers: Friday's deliveries will be two days late because of the storm.",
  "Remind tenants that the water will be off on Tuesday from 9 to noon."
]

const showWait = ({ run, wait }: Turn): Effect.Effect<void> =>
  wait?.kind === "approval"
    ? print(`Run ${run} waits for a person: see \`decigraph approvals\`.\n${JSON.stringify(wait.proposal, summary)}`)
    : Effect.void

/** Leaves the graph's state out of a proposal. */
const summary = (key: string, value: unknown): unknown => key === "state" ? undefined : value

/** Shows what the run says as it goes, since writing takes a while. */
const show = (event: TurnEvent): Effect.Effect<void> => {
  if (event.type === "turn") return showWait(event.turn)
  if (event.type === "generated") return print(`  · ${event.node}  ${(event.ms / 1000).toFixed(1)} s`, "dim")
  const said = event.type === "step" && event.move.type !== "enter" ? event.move.say : undefined
  return said ? print(said.join("\n")) : Effect.void
}

const program = Effect.gen(function*() {
  const { workflow } = parseArgs({ options: { workflow: { type: "string" } } }).values
  const runner = yield* runnerOf(app)
  const input = workflow === undefined ? undefined : { workflow }
  const write = (brief: string) =>
    Effect.andThen(
      print(`\n> ${clipped(brief, 400)}`, "bold"),
      Stream.runForEach(streamTurn(runner.start({ message: brief, input })), show)
    )

  if (workflow === undefined) yield* Effect.forEach(samples, write)
  if (process.stdin.isTTY) yield* print(`\n${app.greeting} End the input (Ctrl-D) to leave.`)
  yield* Stream.fromAsyncIterable(createInterface({ input: process.stdin }), (cause) => cause).pipe(
    Stream.filter((line) => line.trim() !== ""),
    Stream.runForEach((line) => Effect.catch(write(line), (error) => printNote(`Error: ${messageOf(error)}`)))
  )
})

runMain(Effect.provide(program, layer()))
