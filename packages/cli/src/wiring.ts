// Turns a command's options into what it needs.
import type { App, Journal, MemoryStore, QuestionMap, RunError } from "decigraph"
import {
  InputError,
  isEmbedded,
  layerJournal,
  loadApp,
  readGuidance,
  readQuestions,
  type ResolvedSettings,
  resolveSettings
} from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Layer from "effect/Layer"
import { mkdir, writeFile } from "node:fs/promises"
import type { Args, FlagName } from "./commands.ts"

/** Where the command line keeps runs unless it is told otherwise, in the caller's directory. */
export const defaultDb = ".decigraph/runs.db"

const cutOffOf = ({ "hand-on-below": text }: Args): number | undefined => {
  if (text === undefined) return undefined
  if (/^(0|1|0?\.\d+|1\.0+)$/.test(text)) return Number(text)
  throw new InputError({ message: `--hand-on-below must be a probability from 0 to 1, not "${text}".` })
}

/** The settings of `--model`, `--base-url`, `--generator`, `--db`, `--learned` and the environment. */
export const settingsOf = (args: Args): ResolvedSettings =>
  resolveSettings({
    model: args.model,
    baseUrl: args["base-url"],
    generator: args.generator,
    db: args.db,
    learned: args.learned,
    handOnBelow: cutOffOf(args)
  })

/** The settings of a command that stores runs. It makes the default database's folder, which git then ignores. */
export const settingsToStore = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<ResolvedSettings, InputError> {
  const settings = settingsOf(args)
  if (settings.db !== undefined) return settings
  yield* Effect.tryPromise({
    try: async () => {
      if (await mkdir(".decigraph", { recursive: true })) await writeFile(".decigraph/.gitignore", "*\n")
    },
    catch: (cause) =>
      new InputError({ message: `Runs cannot be kept here (${(cause as Error).message}). Name a place with --db.` })
  })
  return { ...settings, db: defaultDb }
})

/** The store of a command that only reads or amends runs. A SQLite file that does not exist is an error. */
export const layerStoredRuns = (args: Args): Layer.Layer<Journal | MemoryStore, RunError> =>
  layerJournal({ db: settingsOf(args).db ?? defaultDb }, { create: false })

/** The value of an option that the command cannot do without. */
export const required = <Name extends FlagName>(
  args: Args,
  name: Name
): Effect.Effect<NonNullable<Args[Name]>, InputError> => {
  const value = args[name]
  return value === undefined || value === ""
    ? Effect.fail(new InputError({ message: `This command needs --${name}. See its --help.` }))
    : Effect.succeed(value)
}

/** The value of an option that counts something, if it was given. */
export const countOf = (args: Args, name: FlagName, least = 1): Effect.Effect<number | undefined, InputError> => {
  const value = args[name]
  if (value === undefined) return Effect.undefined
  return /^\d{1,15}$/.test(String(value)) && Number(value) >= least
    ? Effect.succeed(Number(value))
    : Effect.fail(
      new InputError({ message: `--${name} must be a whole number from ${least}, not "${String(value)}".` })
    )
}

/** The app that the first operand names. */
export const appFrom = ({ operands: [file] }: Args): Effect.Effect<App, InputError> =>
  file === undefined
    ? Effect.fail(new InputError({ message: "Name an APP: a module whose default export is an app or a graph." }))
    : loadApp(file)

/** What to ask about each row of a file. */
export interface Batch {
  readonly questions: QuestionMap
  readonly guidance: string | undefined
  readonly data: string
  readonly concurrency: number
}

/** The text of `--guidance`, if it was given. */
export const guidanceFrom = ({ guidance }: Args): Effect.Effect<string | undefined, InputError> =>
  Effect.try({ try: () => guidance && readGuidance(guidance), catch: (cause) => cause as InputError })

/** How many rows to ask about at once. An embedded model already uses every core for one. */
export const concurrencyFrom = (args: Args): Effect.Effect<number, InputError> =>
  Effect.map(countOf(args, "concurrency"), (count) => count ?? (isEmbedded(settingsOf(args).model) ? 1 : 4))

/** The batch of `--questions`, `--guidance`, `--data` and `--concurrency`. */
export const batchFrom = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<Batch, InputError> {
  const questionsFile = yield* required(args, "questions")
  const data = yield* required(args, "data")
  if (questionsFile === "-" && data === "-") {
    return yield* new InputError({ message: "Only one of --questions and --data can be standard input." })
  }
  return {
    questions: yield* readQuestions(questionsFile),
    guidance: yield* guidanceFrom(args),
    data,
    concurrency: yield* concurrencyFrom(args)
  }
})
