import { faultOfQuestions, type Json, type JsonObject, type QuestionMap } from "decigraph"
import * as Effect from "effect/Effect"
import { mkdir, rename, rm, writeFile } from "node:fs/promises"
import { dirname } from "node:path"
import { InputError } from "./InputError.ts"
import { faultOfJson, parseJson } from "./internal/json.ts"
import { atLine, readRecords } from "./internal/records.ts"
import { type FileName, nameOf, readText, unreadable, wholeText } from "./internal/text.ts"

export { type FileName } from "./internal/text.ts"

/** Reads a Markdown guidance file, the same however it was saved. Synchronous; throws an `InputError`. */
export const readGuidance = (file: FileName): string => readText(file).trim()

/**
 * Reads labelled rows from JSON Lines or CSV, for `examples`. Blank cells of a CSV file stay as empty text.
 * Synchronous; throws an `InputError` that names the line.
 */
export const readExamples = (file: FileName): ReadonlyArray<JsonObject> =>
  readRecords(file, ["id"]).map((record) => {
    if (record.fault !== undefined) throw atLine(file, record.line, record.fault)
    return record.columns
  })

/** Reads a JSON file. `-` is standard input. */
export const readJson = Effect.fnUntraced(function*(file: FileName): Effect.fn.Return<Json, InputError> {
  const text = yield* Effect.tryPromise({
    try: () => wholeText(file),
    catch: (cause) => unreadable(file, cause)
  })
  if (text.trim() === "") return yield* new InputError({ message: `${nameOf(file)} is empty.` })
  const mistake = yield* Effect.tryPromise({ try: () => faultOfJson(text), catch: (cause) => unreadable(file, cause) })
  if (mistake !== undefined) return yield* atLine(file, mistake.line, mistake.fault)
  return yield* Effect.try({ try: () => parseJson(text), catch: (cause) => unreadable(file, cause) })
})

/** Reads and checks a JSON file that holds a question map. */
export const readQuestions = Effect.fnUntraced(function*(file: FileName): Effect.fn.Return<QuestionMap, InputError> {
  const questions = yield* readJson(file)
  const fault = faultOfQuestions(questions)
  if (fault !== undefined) return yield* new InputError({ message: `${nameOf(file)}: ${fault}` })
  return questions as unknown as QuestionMap
})

/** Writes a file, and its folder if need be. One that is already there is replaced whole, or not at all. */
export const writeText = (path: string, text: string): Effect.Effect<void, InputError> =>
  Effect.tryPromise({
    try: async () => {
      const draft = `${path}.${crypto.randomUUID()}`
      await mkdir(dirname(path), { recursive: true })
      await writeFile(draft, text).then(() => rename(draft, path)).finally(() => rm(draft, { force: true }))
    },
    catch: (cause) => new InputError({ message: `${path} cannot be written: ${(cause as Error).message}` })
  })
