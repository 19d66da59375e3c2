// Reads the values of options.
import type { Ledger } from "decigraph"
import { InputError } from "decigraph/node"
import * as Effect from "effect/Effect"
import { userInfo } from "node:os"
import type { Args, FlagName } from "./commands.ts"

/** A refusal of what was typed. */
export const refuse = (message: string): Effect.Effect<never, InputError> => Effect.fail(new InputError({ message }))

/** The value of an option that the command cannot do without. */
export const required = <Name extends FlagName>(
  args: Args,
  name: Name
): Effect.Effect<NonNullable<Args[Name]>, InputError> => {
  const value = args[name]
  return value === undefined || value === ""
    ? refuse(`This command needs --${name}. See its --help.`)
    : Effect.succeed(value)
}

/** The value of an option that counts something, if it was given. */
export const countOf = (args: Args, name: FlagName, least = 1): Effect.Effect<number | undefined, InputError> => {
  const value = args[name]
  if (value === undefined) return Effect.undefined
  return /^\d{1,15}$/.test(String(value)) && Number(value) >= least
    ? Effect.succeed(Number(value))
    : refuse(`--${name} must be a whole number from ${least}, not "${String(value)}".`)
}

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
  const day = /^\d{4}-\d\d-\d\d/.exec(text)?.[0]
  // `Date` would take February 30 for March 2.
  const isDate = day !== undefined && new Date(day).toJSON()?.startsWith(day)
  const time = isDate ? Date.parse(text) : Date.now() - (ageOf(text) ?? NaN)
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
