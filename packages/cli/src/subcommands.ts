// What the commands with several forms share: runs, approvals and label.
import type { Journal, MemoryStore, Runner, Turn } from "decigraph"
import { layerEvaluator, layerGenerator, loadApp, runnerOf, turnEncoder } from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { type Args, type Command, commonFlags, type FlagName } from "./commands.ts"
import { refuse } from "./options.ts"
import { describeTurn, show } from "./output.ts"
import { layerStoredRuns, settingsOf } from "./wiring.ts"

type Work = Effect.Effect<unknown, unknown, Journal | MemoryStore | Scope.Scope>
type AppRunner = Runner.Runner<unknown, Turn, unknown>

/** One form of a command, such as `runs cancel ID`. */
export interface Subcommand {
  /** The names of its operands, all of which it needs. */
  readonly operands?: ReadonlyArray<string>
  readonly flags?: ReadonlyArray<FlagName>
  readonly run: (args: Args, ...operands: Array<string>) => Work
}

/**
 * A command whose first operand picks a subcommand; with none, `list`. An option that the subcommand would ignore is
 * refused, since `runs prune --status failed` must not delete something else.
 */
export const dispatch = (command: string, subcommands: Readonly<Record<string, Subcommand>>): Command => (args) => {
  const { operands: [name = "list", ...operands], ...options } = args
  if (!Object.hasOwn(subcommands, name)) {
    return refuse(`There is no "${command} ${name}". Use one of: ${Object.keys(subcommands).join(", ")}.`)
  }
  const { flags = [], operands: names = [], run } = subcommands[name]!
  if (operands.length !== names.length) return refuse(`Use: decigraph ${[command, name, ...names].join(" ")}`)
  const extra = Object.keys(options).find((flag) => ![...commonFlags, ...flags].includes(flag as FlagName))
  if (extra !== undefined) return refuse(`"${command} ${name}" does not take --${extra}.`)
  return Effect.provide(run(args, ...operands), layerStoredRuns(args))
}

/** Loads an app, and uses its runner with the models of the options. */
export const withRunner = (
  args: Args,
  file: string,
  use: (runner: AppRunner, asJson: (turn: Turn) => Turn) => Work
): Work =>
  loadApp(file).pipe(
    Effect.flatMap((app) => Effect.flatMap(runnerOf(app), (runner) => use(runner, turnEncoder(app)))),
    Effect.provide([layerEvaluator(settingsOf(args)), layerGenerator(settingsOf(args))])
  )

/** Takes a turn of an app, and prints it. */
export const showTurn = (args: Args, file: string, take: (runner: AppRunner) => Effect.Effect<Turn, unknown>): Work =>
  withRunner(
    args,
    file,
    (runner, asJson) => Effect.flatMap(take(runner), (turn) => show(args, asJson(turn), () => describeTurn(turn)))
  )
