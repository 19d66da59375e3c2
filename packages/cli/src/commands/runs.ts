import { Runs, RunStatus, type RunSummary } from "decigraph"
import { messageOf, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Command } from "../commands.ts"
import { ageOf, countOf, jsonOf, oneOf, personOf, refuse, required } from "../options.ts"
import { describeTime, describeTurn, show } from "../output.ts"
import { describeRun } from "../runPath.ts"
import { dispatch, showTurn, type Subcommand, withRunner } from "../subcommands.ts"

const rowsOnATerminal = 50

const rowOf = ({ error, graph, node, run, status, updatedAt, wait }: RunSummary): ReadonlyArray<string> => [
  run,
  graph,
  status,
  node,
  describeTime(updatedAt),
  error === undefined ? wait?.kind ?? "" : Terminal.clipped(error, 80)
]

const list: Subcommand = {
  flags: ["status", "graph", "limit"],
  run: Effect.fnUntraced(function*(args) {
    const status = yield* oneOf(args, "status", RunStatus.literals)
    const given = yield* countOf(args, "limit")
    const limit = given ?? (args.json === true ? undefined : rowsOnATerminal)
    const found = yield* Runs.list({ graph: args.graph, status, limit })
    const names = ["RUN", "GRAPH", "STATUS", "NODE", "UPDATED", "WAIT OR ERROR"]
    yield* show(args, found, () => found.length === 0 ? "No runs." : Terminal.table([names, ...found.map(rowOf)]))
    if (given === undefined && found.length === limit) {
      yield* Terminal.printNote(`These are the latest ${limit}. Use --limit for more.`)
    }
  })
}

const retry: Subcommand = {
  operands: ["APP", "ID"],
  run: (args, app, run) => showTurn(args, app, (runner) => runner.resume(run))
}

const subcommands: Readonly<Record<string, Subcommand>> = {
  list,
  show: {
    operands: ["ID"],
    run: (args, run) => Effect.flatMap(Runs.inspect(run), (record) => show(args, record, () => describeRun(record)))
  },
  export: { operands: ["ID"], run: (_, run) => Effect.flatMap(Runs.inspect(run), Terminal.printJson) },
  cancel: {
    operands: ["ID"],
    run: (args, run) => Effect.flatMap(Runs.cancel(run), (ended) => show(args, ended, () => `Cancelled ${run}.`))
  },
  delete: {
    operands: ["ID"],
    run: (args, run) => Effect.flatMap(Runs.remove(run), () => show(args, { deleted: [run] }, () => `Deleted ${run}.`))
  },
  prune: {
    flags: ["older-than", "graph"],
    run: Effect.fnUntraced(function*(args) {
      const age = yield* required(args, "older-than")
      if (/\d ?m$/.test(age)) return yield* refuse(`"${age}" could be minutes or months. Write 90minutes, or 90d.`)
      const olderThan = ageOf(age) ?? (yield* refuse(`--older-than must be an age such as 30d or 12h, not "${age}".`))
      const deleted = yield* Runs.prune({ olderThan, graph: args.graph })
      yield* show(args, { deleted }, () => `Finished or cancelled runs deleted: ${deleted.length}.`)
    })
  },
  retry,
  resume: retry,
  signal: {
    operands: ["APP", "ID"],
    flags: ["event", "by"],
    run: Effect.fnUntraced(function*(args, app, run) {
      const options = { event: yield* jsonOf(args, "event"), by: yield* personOf(args) }
      yield* showTurn(args, app, (runner) => runner.signal(run, options))
    })
  },
  expire: {
    operands: ["APP"],
    run: (args, app) =>
      withRunner(
        args,
        app,
        Effect.fnUntraced(function*(runner, asJson) {
          const { failures, turns } = yield* runner.expire()
          yield* show(args, turns.map(asJson), () => turns.map(describeTurn).join("\n\n") || "No wait was ended.")
          if (failures.length === 0) return
          return yield* refuse(`${failures.length} of the due runs failed. The first: ${messageOf(failures[0])}`)
        })
      )
  }
}

/** `runs ID` and `runs --run ID` are short for `runs show ID`. */
const runs: Command = ({ run, ...args }) => {
  const operands = run === undefined ? args.operands : [...args.operands, run]
  const isBareId = operands.length === 1 && (run !== undefined || !Object.hasOwn(subcommands, operands[0]!))
  return dispatch("runs", subcommands)({ ...args, operands: isBareId ? ["show", ...operands] : operands })
}

export default runs
