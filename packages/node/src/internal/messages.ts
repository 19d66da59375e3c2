import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { createInterface } from "node:readline"
import type { InputError } from "../InputError.ts"
import { pulled } from "./pulled.ts"
import { unreadable } from "./text.ts"

const failed = (cause: unknown): InputError => unreadable("-", cause)

/** Every line of piped input, blank or not, so that the replies line up with it. */
export const pipedLines: Stream.Stream<string, InputError> = pulled<Uint8Array, InputError>(() => process.stdin, failed)
  .pipe(Stream.decodeText(), Stream.splitLines)

/** What a person types after a prompt, with line editing. */
export const typedLines: Stream.Stream<string, InputError> = Stream.unwrap(Effect.gen(function*() {
  const terminal = yield* Effect.acquireRelease(
    Effect.sync(() => createInterface({ input: process.stdin, output: process.stderr, prompt: "> " })),
    (opened) => Effect.sync(() => opened.close())
  )
  let isOpen = true
  terminal.on("close", () => isOpen = false).on("SIGINT", () => process.kill(process.pid, "SIGINT"))
  // Ctrl-C and Ctrl-D leave the cursor after the prompt.
  terminal.on("close", () => process.stderr.write("\n"))
  const lines = terminal[Symbol.asyncIterator]()
  return pulled(async function*() {
    while (true) {
      if (isOpen) terminal.prompt()
      const { done, value } = await lines.next()
      if (done === true) return
      if (value.trim() !== "") yield value
    }
  }, failed)
}))
