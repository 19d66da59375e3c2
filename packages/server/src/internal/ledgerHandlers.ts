import { Journal, Ledger, Memory, type RunError } from "decigraph"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import * as Random from "effect/Random"
import * as Stream from "effect/Stream"
import { Api } from "../api/Api.ts"
import { AddLabel, Draw } from "../api/ledger.ts"
import type { Problem } from "../api/Problem.ts"
import { among, amongLabelled, amongLatest, runIds, runsPerRequest } from "./among.ts"
import { bodyReader } from "./body.ts"
import { type Failure, refuse } from "./replies.ts"
import type { Site } from "./Site.ts"

interface DecisionPage {
  readonly decisions: ReadonlyArray<Ledger.Decision>
  readonly next?: string | undefined
}

/** A page ends with the run that fills it, or after `runsPerRequest` runs. Its cursor is that run's id. */
const pageOfDecisions = Effect.fnUntraced(function*(
  { after, limit = 50, ...filter }: Ledger.Filter & {
    readonly after?: string | undefined
    readonly limit?: number | undefined
  }
): Effect.fn.Return<DecisionPage, Failure, Journal> {
  const found = Stream.runCollect(Ledger.decisions(filter))
  if (filter.run !== undefined) return { decisions: yield* found }
  const all = (yield* Journal).scan({ graph: filter.graph, updatedSince: filter.since, labelled: filter.labelled })
  const rest = Stream.dropWhile(all, (run) => after !== undefined && run !== after)
  const runs = yield* Stream.runCollect(Stream.take(rest, runsPerRequest + 2))
  if (after !== undefined && runs.shift() === undefined) {
    return yield* refuse("BadRequest", `The run in "after" is gone. Start again from the first page.`)
  }
  const decisions: Array<Ledger.Decision> = []
  let read = 0
  while (read < Math.min(runs.length, runsPerRequest) && decisions.length < limit) {
    for (const decision of yield* among([runs[read++]!])(found)) decisions.push(decision)
  }
  return { decisions, next: read < runs.length ? runs[read - 1] : undefined }
})

/** Gives what earlier draws left open, or else draws from runs that were themselves drawn at random. */
const draw = Effect.fnUntraced(function*(
  size: number,
  options: Ledger.DrawOptions
): Effect.fn.Return<ReadonlyArray<Ledger.Drawn>, RunError, Journal> {
  const open = yield* amongLabelled(Stream.runCollect(Stream.take(Ledger.leftOpen(options), size)))
  if (open.length > 0) return open
  const runs = yield* Random.shuffle(yield* runIds({ graph: options.graph }))
  // A rare node may have no decision in the first runs.
  for (let from = 0; from < runs.length; from += runsPerRequest) {
    const drawn = yield* among(runs.slice(from, from + runsPerRequest))(Stream.runCollect(Ledger.draw(size, options)))
    if (drawn.length > 0) return drawn
  }
  return []
})

/** The handlers of the routes on recorded decisions. */
export const ledgerHandlers = ({ app, limits, read, scan }: Site) => {
  const graph = app?.graph.name
  const readLabel = bodyReader(AddLabel, limits)
  const readDraw = bodyReader(Draw, limits)
  return HttpApiBuilder.group(Api, "ledger", (handlers) =>
    handlers
      .handle("decisions", ({ query }) => scan(pageOfDecisions({ graph, ...query })))
      .handle("totals", ({ query }) => scan(amongLatest(query.runs ?? Infinity)(Ledger.totals({ graph, ...query }))))
      // Memory is shared by every graph in the database, and feedback may come from outside any.
      .handle(
        "memoryTotals",
        ({ query }) =>
          scan(Effect.mapError(Memory.totals(query), ({ message, reason }): Problem => ({
            reason: reason === "Storage" ? reason : "InvalidInput",
            message
          })))
      )
      .handleRaw("label", () => read(Effect.flatMap(readLabel, Ledger.label)))
      .handleRaw("draw", () =>
        Effect.flatMap(
          readDraw,
          ({ size = 10, ...options }) => scan(Effect.map(draw(size, { ...options, graph }), (drawn) => ({ drawn })))
        )))
}
