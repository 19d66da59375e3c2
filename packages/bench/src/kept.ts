import { hashOf } from "decigraph"
import * as Effect from "effect/Effect"
import { appendFileSync, mkdirSync, readFileSync } from "node:fs"
import { dirname } from "node:path"
import type { Bench } from "./suite.ts"

const load = (file: string): Map<string, unknown> => {
  mkdirSync(dirname(file), { recursive: true })
  // A result counts only with its closing tab, which a run that was killed while writing has left out.
  const lines = readFileSync(file, { encoding: "utf8", flag: "a+" }).matchAll(/\n(\w+)\t([^\t\n]+)\t/g)
  return new Map(lines.map(([, key, json]) => [key!, JSON.parse(json!)]))
}

/** Keeps results in a file, so that a suite goes on where it stopped. */
export const keepIn = (file: string): Bench["keep"] => {
  let results: Map<string, unknown> | undefined
  return <A, E, R>(key: unknown, compute: Effect.Effect<A, E, R>) =>
    Effect.suspend(() => {
      const kept = results ??= load(file)
      const hash = hashOf(key)
      if (kept.has(hash)) return Effect.succeed(kept.get(hash) as A)
      return Effect.tap(compute, (result) =>
        Effect.sync(() => {
          kept.set(hash, result)
          appendFileSync(file, `\n${hash}\t${JSON.stringify(result ?? null)}\t`)
        }))
    })
}
