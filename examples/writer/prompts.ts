import type { GeneratorMessage } from "decigraph"
import { readExamples, readGuidance } from "decigraph/node"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { readFileSync } from "node:fs"

const fileOf = (name: string): URL => new URL(`../../prompts/writer/${name}`, import.meta.url)

const checked = <A>(name: string, schema: Schema.Codec<A, unknown>, json: unknown): A => {
  const decoded = Schema.decodeUnknownResult(schema)(json)
  if (Result.isFailure(decoded)) throw new Error(`prompts/writer/${name}: ${decoded.failure.message}`)
  return decoded.success
}

/** Reads a Markdown file of prompts/writer. */
export const readPrompt = (name: string): string => readGuidance(fileOf(name))

/** Reads and checks a JSON file of prompts/writer. */
export const readConfig = <A>(name: string, schema: Schema.Codec<A, unknown>): A =>
  checked(name, Schema.fromJsonString(schema), readFileSync(fileOf(name), "utf8"))

/** Reads and checks a JSON Lines file of prompts/writer. */
export const readRows = <A>(name: string, row: Schema.Codec<A, unknown>): ReadonlyArray<A> =>
  checked(name, Schema.Array(row), readExamples(fileOf(name)))

/** A worked case, which a small writer follows better than any instruction. */
export const exchange = (asked: string, reply: string): ReadonlyArray<GeneratorMessage> => [
  { role: "user", content: asked },
  { role: "assistant", content: reply }
]
