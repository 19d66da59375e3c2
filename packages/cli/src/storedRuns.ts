// What the commands on stored runs share: runs, approvals, usage and label.
import type { Journal, Ledger, MemoryStore, Runner, Turn } from "decigraph"
import { InputError, layerEvaluator, layerGenerator, loadApp, runnerOf, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { userInfo } from "node:os"
import { type Args, type Command, commonFlags, type FlagName } from "./commands.ts"
import { layerStoredRuns, required, settingsOf } from "./wiring.ts"

/** One form of a command, such as `runs cancel ID`. */
export interface Subcommand {
  /** The names of its operands, all of which it needs. */
  readonly operands?: ReadonlyArray<string>
  readonly flags?: ReadonlyArray<FlagName>
  readonly run: (
    args: Args,
    ...operands: Array<string>
  ) => Effect.Effect<unknown, unknown, Journal | MemoryStore | Scope.Scope>
}

/** A refusal of what was typed. */
export const refuse = (message: string): Effect.Effect<never, InputError> => Effect.fail(new InputError({ message }))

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

/** Prints a value as JSON with `--json`, and otherwise as text. */
export const show = (args: Args, value: unknown, text: () => string): Effect.Effect<void> =>
  args.json === true ? Terminal.printJson(value) : Terminal.print(text())

/** The value of an option that takes one of a few words, if it was given. */
export const oneOf = <Word extends string>(
  args: Args,
  name: FlagName,
  words: ReadonlyArray<Word>
): Effect.Effect<Word | undefined, InputError> => {
  const value = args[name] as Word | undefined
  return value === undefined || words.includes(value)
    ? Effect.succeed(value)
    : refuse(`--${name} must be one of ${words.join(", ")}, not "${value}".`)
}

/** The value of a required option that holds JSON. */
export const jsonOf = (args: Args, name: "edit" | "event" | "verdict"): Effect.Effect<unknown, InputError> =>
  Effect.flatMap(required(args, name), (text) =>
    Effect.try({
      try: (): unknown => JSON.parse(text),
      catch: (cause) => new InputError({ message: `--${name} must be JSON: ${(cause as Error).message}` })
    }))

/** Who gives a verdict or a label. */
export const personOf = (args: Args): Effect.Effect<string, InputError> =>
  Effect.try({
    try: () => args.by ?? userInfo().username,
    catch: () => new InputError({ message: "Say who you are with --by." })
  })

const msPerUnit = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 } as const

/** An age such as `30d` or `12 hours`, in milliseconds. */
export const ageOf = (text: string): number | undefined => {
  const [, amount, unit] = /^(\d+) ?([smhdw]|(?:second|minute|hour|day|week)s?)$/.exec(text) ?? []
  return unit === undefined ? undefined : Number(amount) * msPerUnit[unit[0] as keyof typeof msPerUnit]
}

const timeOf = (args: Args, name: "since" | "until"): Effect.Effect<number | undefined, InputError> => {
  const text = args[name]
  if (text === undefined) return Effect.undefined
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Date.now() - (ageOf(text) ?? NaN)
  return Number.isNaN(time)
    ? refuse(`--${name} must be a date such as 2027-01-31, or an age such as 7d, not "${text}".`)
    : Effect.succeed(time)
}

/** The decisions that the options ask for. */
export const ledgerFilterOf = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<Ledger.Filter, InputError> {
  const { graph, labelled, node, run, unlabelled, weak } = args
  const below = args.below === undefined ? undefined : Number(args.below)
  if (below !== undefined && !(below > 0 && below <= 1)) {
    return yield* refuse(`--below must be a probability above 0, such as 0.7, not "${args.below}".`)
  }
  if (labelled && unlabelled) return yield* refuse("Give only one of --labelled and --unlabelled.")
  const [since, until] = [yield* timeOf(args, "since"), yield* timeOf(args, "until")]
  return { graph, run, node, since, until, weak, below, labelled: unlabelled ? false : labelled }
})

/** A time to the second, in UTC. */
export const describeTime = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, "Z")

/** Loads an app, and uses its runner with the models of the options. */
export const withRunner = <A>(
  args: Args,
  file: string,
  use: (runner: Runner.Runner<unknown, Turn, unknown>) => Effect.Effect<A, unknown>
): Effect.Effect<A, unknown, Journal | MemoryStore | Scope.Scope> =>
  loadApp(file).pipe(
    Effect.flatMap(runnerOf),
    Effect.flatMap(use),
    Effect.provide([layerEvaluator(settingsOf(args)), layerGenerator(settingsOf(args))])
  )

/** A turn's reply, and where it left the run. */
export const describeTurn = ({ node, reply, run, status, wait }: Turn): string => {
  const place = wait === undefined
    ? ""
    : ` for ${wait.kind === "message" ? "a" : "an"} ${wait.kind} at ${node} (${wait.id})`
  return [reply, `Run ${run} is ${status}${place}.`].filter((line) => line !== "").join("\n")
}
