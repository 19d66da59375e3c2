import { Runs, type RunSummary } from "decigraph"
import type { InputError } from "decigraph/node"
import * as Effect from "effect/Effect"
import type { Args, Command, FlagName } from "../commands.ts"
import { jsonOf, personOf, refuse } from "../options.ts"
import { describeTime, show } from "../output.ts"
import { dispatch, showTurn, type Subcommand } from "../subcommands.ts"

/** The proposal is never clipped: what is approved must be what was shown. */
const describeApproval = ({ graph, node, updatedAt, wait }: RunSummary): string => {
  const { deadline, id, proposal } = wait!
  const until = deadline === undefined ? "" : `, until ${describeTime(deadline)}`
  const details = proposal === undefined ? "" : `\n${JSON.stringify(proposal, undefined, 2).replaceAll(/^/gm, "  ")}`
  return `${id}  ${graph} at ${node}, updated ${describeTime(updatedAt)}${until}${details}`
}

const deciding = (
  flags: ReadonlyArray<FlagName>,
  verdictOf: (args: Args) => Effect.Effect<unknown, InputError>
): Subcommand => ({
  operands: ["APP", "WAIT"],
  flags: [...flags, "by"],
  run: Effect.fnUntraced(function*(args, app, wait) {
    const run = /^(.+):\d+$/s.exec(wait)?.[1] ??
      (yield* refuse(`"${wait}" is not the id of a wait, which has the form RUN:NUMBER. See decigraph approvals.`))
    const options = { wait, verdict: yield* verdictOf(args), by: yield* personOf(args) }
    yield* showTurn(args, app, (runner) => runner.decide(run, options))
  })
})

const usualVerdict = (approved: boolean) =>
  Effect.fnUntraced(function*(args: Args): Effect.fn.Return<unknown, InputError> {
    return {
      approved,
      ...(args.note !== undefined && { note: args.note }),
      ...(args.edit !== undefined && { edit: yield* jsonOf(args, "edit") })
    }
  })

const approvals: Command = dispatch("approvals", {
  list: {
    flags: ["graph"],
    run: (args) =>
      Effect.flatMap(
        Runs.list({ graph: args.graph, waitingFor: "approval" }),
        (found) => show(args, found, () => found.map(describeApproval).join("\n\n") || "Nothing waits for approval.")
      )
  },
  approve: deciding(["note", "edit"], usualVerdict(true)),
  reject: deciding(["note"], usualVerdict(false)),
  decide: deciding(["verdict"], (args) => jsonOf(args, "verdict"))
})

export default approvals
