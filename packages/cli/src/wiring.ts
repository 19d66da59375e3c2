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
import { accessSync, constants, mkdirSync, statSync, writeFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import type { Args, FlagName } from "./commands.ts"
import { countOf, refuse, required } from "./options.ts"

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
  yield* Effect.try({
    try: () => mkdirSync(".decigraph", { recursive: true }) && writeFileSync(".decigraph/.gitignore", "*\n"),
    catch: (cause) =>
      new InputError({ message: `Runs cannot be kept here (${(cause as Error).message}). Name a place with --db.` })
  })
  return { ...settings, db: defaultDb }
})

/** The store of a command that only reads or amends runs. A SQLite file that does not exist is an error. */
export const layerStoredRuns = (args: Args): Layer.Layer<Journal | MemoryStore, RunError> =>
  layerJournal({ db: settingsOf(args).db ?? defaultDb }, { create: false })

/** Refuses a file that cannot be written, or that the command reads, before the work that would be lost. */
export const checkOutput = (args: Args, name: FlagName, path: string): Effect.Effect<void, InputError> => {
  const { data, guidance, learned, operands, questions } = args
  const inputs = [questions, data, guidance, learned, settingsOf(args).db ?? defaultDb, ...operands]
  return Effect.try({
    try: () => {
      if (inputs.some((input) => input !== undefined && resolve(input) === resolve(path))) {
        throw new Error("it is an input")
      }
      if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error("it is not a file")
      mkdirSync(dirname(path), { recursive: true })
      accessSync(dirname(path), constants.W_OK)
    },
    catch: (cause) => new InputError({ message: `--${name} ${path} cannot be written: ${(cause as Error).message}.` })
  })
}

/** The app that the first operand names. */
export const appFrom = ({ operands: [file] }: Args): Effect.Effect<App, InputError> =>
  file === undefined
    ? refuse("Name an APP: a module whose default export is an app or a graph.")
    : loadApp(file)

/** What to ask about each row of a file. */
export interface Batch {
  readonly questions: QuestionMap
  readonly guidance: string | undefined
  readonly data: string
  readonly concurrency: number
}

/** The question map of `--questions`. */
export const questionsIn = (file: string, { data }: Args): Effect.Effect<QuestionMap, InputError> =>
  file === "-" && data === "-"
    ? refuse("Only one of --questions and --data can be standard input.")
    : readQuestions(file)

/** The text of `--guidance`, if it was given. */
export const guidanceFrom = ({ guidance }: Args): Effect.Effect<string | undefined, InputError> =>
  Effect.try({ try: () => guidance && readGuidance(guidance), catch: (cause) => cause as InputError })

/** How many rows to ask about at once. An embedded model already uses every core for one. */
export const concurrencyFrom = (args: Args): Effect.Effect<number, InputError> =>
  Effect.map(countOf(args, "concurrency"), (count) => count ?? (isEmbedded(settingsOf(args).model) ? 1 : 4))

/** The batch of `--questions`, `--guidance`, `--data` and `--concurrency`. */
export const batchFrom = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<Batch, InputError> {
  const [file, data] = [yield* required(args, "questions"), yield* required(args, "data")]
  return {
    questions: yield* questionsIn(file, args),
    guidance: yield* guidanceFrom(args),
    data,
    concurrency: yield* concurrencyFrom(args)
  }
})
