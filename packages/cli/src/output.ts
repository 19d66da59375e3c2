// What the reports of several commands share.
import type { Turn } from "decigraph"
import { Terminal } from "decigraph/node"
import type * as Effect from "effect/Effect"
import type { Args } from "./commands.ts"

/** Prints a value as JSON with `--json`, and otherwise as text. */
export const show = (args: Args, value: unknown, text: () => string): Effect.Effect<void> =>
  args.json === true ? Terminal.printJson(value) : Terminal.print(text())

/** `1,234`. */
export const whole = (value: number): string => Math.round(value).toLocaleString("en-US")

/** A value as JSON, on one short line. */
export const brief = (value: unknown, length = 100): string =>
  Terminal.clipped(JSON.stringify(value) ?? "nothing", length)

/** A time to the second, in UTC. */
export const describeTime = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, "Z")

/** A turn's reply, and where it left the run. */
export const describeTurn = ({ node, reply, run, status, wait }: Turn): string => {
  const place = wait === undefined
    ? ""
    : ` for ${wait.kind === "message" ? "a" : "an"} ${wait.kind} at ${node} (${wait.id})`
  return [reply, `Run ${run} is ${status}${place}.`].filter((line) => line !== "").join("\n")
}
