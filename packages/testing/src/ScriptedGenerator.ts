import {
  Generator,
  GeneratorError,
  type GeneratorRequest,
  type GeneratorService,
  type JsonObject,
  noUsage
} from "decigraph"
import type * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"

/** Text to write, an object to write as JSON, or the error that the call fails with. */
export type ScriptedWriting = string | JsonObject | GeneratorError

/** The same reply every time, a list with one reply for each call, or a function of the request. */
export type WritingScript =
  | ScriptedWriting
  | ReadonlyArray<ScriptedWriting>
  | ((request: GeneratorRequest) => ScriptedWriting)

/** A generator that follows a script, and keeps what it was asked. */
export interface ScriptedGenerator extends GeneratorService {
  readonly requests: ReadonlyArray<GeneratorRequest>
  readonly layer: Layer.Layer<Generator>
}

/** Makes a generator for tests. A word counts as a token, and its values pass through the real validation. */
export const scriptedGenerator = (script: WritingScript): ScriptedGenerator => {
  const requests: Array<GeneratorRequest> = []
  const service: GeneratorService = {
    model: "scripted",
    isNamed: true,
    write: (request) =>
      Stream.suspend(() => {
        const index = requests.push(request) - 1
        const reply: ScriptedWriting | undefined = typeof script === "function"
          ? script(request)
          : Array.isArray(script)
          ? script[index]
          : script
        if (reply === undefined) throw new Error(`The script ran out: it has ${index} replies.`)
        if (reply instanceof GeneratorError) return Stream.fail(reply)
        const words = (typeof reply === "string" ? reply : JSON.stringify(reply)).split(/(?<=\S)(?=\s)/)
        const call = { model: request.model ?? "scripted", usage: noUsage, isCut: words.length > request.maxTokens }
        return Stream.fromIterable(words.slice(0, request.maxTokens).map((text) => ({ text, ...call })))
      })
  }
  return { ...service, requests, layer: Generator.layer(service) }
}
