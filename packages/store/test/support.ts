import { Evaluator, type EvaluatorService, Journal, type JournalService, type RunError, Runner } from "decigraph"
import { scripted } from "decigraph/testing"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { Hotel, rooms, script } from "./rooms.ts"

/** Opens a connection of its own to one database, as another process would. */
export type Connect = Effect.Effect<JournalService, RunError, Scope.Scope>

export const connectTo = (layer: Layer.Layer<Journal, RunError>): Connect =>
  Effect.map(Layer.build(Layer.fresh(layer)), Context.get(Journal))

/** The path of a file that does not exist yet, in a folder that goes with the scope. */
export const newFile: Effect.Effect<string, never, Scope.Scope> = Effect.acquireRelease(
  Effect.sync(() => mkdtempSync(join(tmpdir(), "decigraph-"))),
  (folder) => Effect.sync(() => rmSync(folder, { recursive: true }))
).pipe(Effect.map((folder) => join(folder, "runs.db")))

interface Overrides {
  readonly book?: Hotel["Service"]["book"]
  readonly weigh?: EvaluatorService["weigh"]
}

/** A runner of the rooms graph, with what it booked and asked. `use` runs `Runs` and `Ledger` on its journal. */
export const deskOn = Effect.fnUntraced(function*(connect: Connect, { book, weigh }: Overrides = {}) {
  const journal = yield* connect
  const model = scripted(script)
  const bookings: Array<string> = []
  const use = Effect.provideService(Journal, journal)
  const runner = yield* Runner.make(rooms).pipe(
    Effect.provideService(Evaluator, { ...model, weigh: weigh ?? model.weigh }),
    Effect.provideService(Hotel, {
      book: (key, room) =>
        Effect.suspend(() => {
          bookings.push(`${room} ${key}`)
          return book?.(key, room) ?? Effect.void
        })
    }),
    use
  )
  return { runner, journal, use, bookings, asked: model.requests }
})

export const approved = { approved: true } as const
