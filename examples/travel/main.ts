// Plays two sample briefs as far as they can go without a person, then hands over. It never gives a verdict itself.
import { Ledger, type Turn } from "decigraph"
import { describeAnswers, layer, messageOf, runMain, runnerOf, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { createInterface } from "node:readline"
import { dayAt } from "../hotel/domain/calendar.ts"
import app from "./app.ts"
import { readMessage } from "./reading/message.ts"
import { emptyBrief } from "./trip.ts"

const { print, printNote, table } = Terminal

const samples = [
  ["Berlin to Rome on 9 October for 4 nights, just me, up to €1500. Keep the cost low, but I do want some luxury."],
  [
    "My partner and I want to go from London to Lisbon, 12 to 15 May. We'd like a direct flight, a hotel that " +
    "guests rate well, and ideas for what to see.",
    "About 1,200 euros"
  ]
]

const verdictHelp = `You are the approver. Type "approve", "reject", either with ": a note", or an edit such as\n` +
  `edit {"stay":"hostel"}. Or describe a trip of your own.`

/** Only an exact command is a verdict. */
const verdictIn = (line: string): Effect.Effect<unknown, unknown> | undefined => {
  const [, edit] = /^edit\s+(.*)$/i.exec(line) ?? []
  if (edit !== undefined) {
    return Effect.try({ try: () => ({ approved: true, edit: JSON.parse(edit) as unknown }), catch: (cause) => cause })
  }
  const [command, yes, note] = /^(?:(approve|yes|y)|reject|no|n)(?:\s*:\s*(.+))?$/i.exec(line) ?? []
  return command === undefined ? undefined : Effect.succeed({ approved: yes !== undefined, ...(note && { note }) })
}

const namesDestination = (line: string): boolean =>
  readMessage(line.slice(0, 2000), emptyBrief, dayAt(Date.now())).brief.to !== null

const showLedger = Effect.gen(function*() {
  const { groups } = yield* Ledger.totals({ graph: "travel", groupBy: "node" })
  const rows = groups.map(({ calls, fallbacks, key, unsure }) => [key, calls, unsure, fallbacks].map(String))
  yield* print("\nThe ledger, as `decigraph usage --group-by node` has it", "bold")
  yield* print(table([["node", "calls", "unsure", "fallbacks"], ...rows]))
  yield* Stream.runForEach(
    Stream.take(Ledger.decisions({ graph: "travel", weak: true }), 5),
    ({ answers, error, facts, node }) =>
      print(`Weak at ${node}: ${JSON.stringify(facts)}  ${answers ? describeAnswers(answers) : error}`, "dim")
  )
})

const program = Effect.gen(function*() {
  const runner = yield* runnerOf(app)
  const show = (turn: Turn) => Effect.as(print(`${turn.reply}\n`), turn)
  const send = (run: string, message: string) => Effect.flatMap(runner.send(run, message, { orStart: {} }), show)
  const leave = ({ run, status }: Turn) =>
    status === "waiting" ? print(`Run ${run} is left waiting, with nothing booked.\n`, "dim") : Effect.void

  const play = Effect.fnUntraced(function*(messages: ReadonlyArray<string>) {
    const run = crypto.randomUUID()
    yield* print("A sample trip", "bold")
    for (const message of messages) yield* Effect.andThen(print(`> ${message}`, "bold"), send(run, message))
    return yield* runner.get(run)
  })

  const take = Effect.fnUntraced(function*(turn: Turn, line: string) {
    const { run, wait } = turn
    if (wait?.kind === "message") return yield* send(run, line)
    const verdict = wait && verdictIn(line)
    if (verdict) {
      return yield* show(yield* runner.decide(run, { wait: wait.id, verdict: yield* verdict, by: "the terminal" }))
    }
    if (wait && !namesDestination(line)) return turn
    yield* leave(turn)
    return yield* send(crypto.randomUUID(), line)
  })

  yield* Effect.flatMap(play(samples[0]!), leave)
  let turn: Turn = yield* play(samples[1]!)

  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]()
  while (true) {
    if (turn.wait?.kind === "approval") yield* print(verdictHelp)
    if (turn.status === "finished") yield* print("Describe another trip, or end the input (Ctrl-D) to see the ledger.")
    if (process.stdin.isTTY) process.stderr.write("> ")
    const { done, value: line } = yield* Effect.promise(() => lines.next())
    if (done === true) break
    if (!process.stdin.isTTY) yield* print(`> ${Terminal.clipped(line, 400)}`, "bold")
    const { run } = turn
    // Another process may have decided meanwhile, so after an error the run is read again.
    turn = yield* Effect.catch(
      take(turn, line.trim()),
      (error) => Effect.andThen(printNote(`Error: ${messageOf(error)}`), runner.get(run))
    )
  }
  yield* leave(turn)
  yield* showLedger
})

runMain(Effect.provide(program, layer()))
