import * as NodeRuntime from "@effect/platform-node/NodeRuntime"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"
import * as Runtime from "effect/Runtime"
import type * as Scope from "effect/Scope"
import { inspect } from "node:util"
import { printNote } from "./Terminal.ts"

/** What went wrong, for a person, with no stack trace. */
export const messageOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || `${error.name} ${inspect(Object.fromEntries(Object.entries(error)), { breakLength: Infinity })}`
    : typeof error === "string"
    ? error
    : inspect(error, { breakLength: Infinity })

/** Ends when standard output's reader has gone, as `head` does; fails on any other error that nobody handles. */
const cutShort = Effect.callback<void, unknown>((resume) => {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    resume(error.code === "EPIPE" ? Effect.void : Effect.fail(error))
  })
  process.stderr.on("error", () => {})
  process.on("uncaughtException", (error) => resume(Effect.fail(error)))
})

const report = (cause: Cause.Cause<unknown>): Effect.Effect<void> =>
  Cause.hasInterruptsOnly(cause)
    ? Effect.void
    : printNote(process.env.DECIGRAPH_DEBUG ? Cause.pretty(cause) : `Error: ${messageOf(Cause.squash(cause))}`)

/**
 * Runs a program, and ends the process. A failure is one message on standard error and exit code 1 (with
 * `DECIGRAPH_DEBUG=1`, a stack trace). Ctrl-C interrupts it cleanly, and a closed pipe ends it quietly.
 */
export const runMain = (program: Effect.Effect<unknown, unknown, Scope.Scope>): void =>
  NodeRuntime.runMain(
    Effect.raceFirst(cutShort, Effect.scoped(program)).pipe(
      Effect.tapCause(report),
      Effect.provideService(Logger.LogToStderr, true)
    ),
    {
      disableErrorReporting: true,
      // The empty write waits for what is still buffered. A timer that an app left behind must not keep us.
      teardown: (exit) =>
        Runtime.defaultTeardown(
          exit,
          (code) => void process.stdout.write("", () => process.exit(code || process.exitCode))
        )
    }
  )
