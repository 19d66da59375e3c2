// The ledger reads every run that the journal's `scan` gives. These narrow that scan, to keep a request quick.
import { Journal, type RunError, type ScanFilter } from "decigraph"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

/** How many runs a request reads unless it asks for more. */
export const runsPerRequest = 1000

/** The ids of a graph's runs, the latest started first. */
export const runIds = (
  filter: ScanFilter
): Effect.Effect<ReadonlyArray<string>, RunError, Journal> =>
  Journal.use((journal) => Stream.runCollect(journal.scan(filter)))

const withScan =
  (scanOf: (journal: Journal["Service"]) => Journal["Service"]["scan"]) =>
  <A, E, R>(query: Effect.Effect<A, E, R>): Effect.Effect<A, E, R | Journal> =>
    Journal.use((journal) => Effect.provideService(query, Journal, { ...journal, scan: scanOf(journal) }))

/** Runs a query as if the journal held only these runs. */
export const among = (runs: ReadonlyArray<string>): ReturnType<typeof withScan> =>
  withScan(() => () => Stream.fromArray(runs))

/** Runs a query as if the journal held only its latest started runs. */
export const amongLatest = (count: number): ReturnType<typeof withScan> =>
  withScan((journal) => (filter) => Stream.take(journal.scan(filter), count))

/** Runs a query as if the journal held only the runs with a label or a draw. */
export const amongLabelled = withScan((journal) => (filter) => journal.scan({ ...filter, labelled: true }))
