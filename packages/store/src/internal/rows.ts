import { Entry, isJsonObject, Label, RunError, RunStatus, type RunSummary, Snapshot, WaitKind } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { hash } from "node:crypto"

// Between core's values and the JSON in the rows.

/** Shorter facts cost less in their entry than as a shared text with its indexes. */
const maxInlineFacts = 512

const hashOfText = (json: string): string => hash("sha256", json, "base64url").slice(0, 22)

/** A commit's entries as JSON, and the shared texts, by hash, that were taken out of them. */
export const encodeEntries = (
  entries: ReadonlyArray<Entry>
): { readonly json: string; readonly texts: ReadonlyMap<string, string> } => {
  const texts = new Map<string, string>()
  const stored = entries.map((entry) => {
    if (entry.type !== "evaluated") return entry
    const shared: Record<string, string> = {}
    const row: Record<string, unknown> = { ...entry, shared }
    for (const field of ["facts", "questions", "guidance"] as const) {
      if (entry[field] === undefined) continue
      const json = JSON.stringify(entry[field])
      if (field === "facts" && json.length <= maxInlineFacts) continue
      texts.set(shared[field] = hashOfText(json), json)
      row[field] = undefined
    }
    return row
  })
  return { json: JSON.stringify(stored), texts }
}

/** Runs code that decodes a run's rows, and reports what it throws as a corrupt run. */
export const decoding = <A>(run: string, decode: () => A): Effect.Effect<A, RunError> =>
  Effect.try({
    try: decode,
    catch: (cause) =>
      new RunError({ reason: "Corrupt", run, message: `Run "${run}" cannot be read. ${(cause as Error).message}` })
  })

const within = <A>(what: string, decode: () => A): A => {
  try {
    return decode()
  } catch (cause) {
    throw new Error(`Its ${what} is corrupt: ${(cause as Error).message.replace(/\n\s*/g, " ")}`, { cause })
  }
}

const decoderOf = <A>(what: string, schema: Schema.Codec<A, unknown>): (json: string) => A => {
  const decode = Schema.decodeUnknownSync(schema)
  return (json) => within(what, () => decode(JSON.parse(json)))
}

/** Decodes a checkpoint, or throws. */
export const decodeCheckpoint: (json: string) => Snapshot = decoderOf("checkpoint", Snapshot)

/** Decodes a label, or throws. */
export const decodeLabel: (json: string) => Label = decoderOf("label", Label)

/** Decodes a summary, or throws. */
export const decodeSummary = decoderOf(
  "summary",
  Schema.Struct({
    run: Schema.String,
    graph: Schema.String,
    version: Schema.Int,
    status: RunStatus,
    node: Schema.String,
    wait: Schema.optional(Schema.Struct({
      id: Schema.String,
      kind: WaitKind,
      proposal: Schema.optional(Schema.Unknown),
      deadline: Schema.optional(Schema.Finite)
    })),
    error: Schema.optional(Schema.String),
    createdAt: Schema.Finite,
    updatedAt: Schema.Finite
  })
) as (json: string) => RunSummary

/** Parses consecutive commits, the first of which begins at entry `first`. Throws when one is missing. */
export const parseCommits = (
  commits: ReadonlyArray<{ readonly version: number; readonly json: string }>,
  first: number
): Array<unknown> => {
  let next = first
  return commits.flatMap(({ json, version }) =>
    within(`commit at entry ${next}`, () => {
      const entries: unknown = JSON.parse(json)
      if (!Array.isArray(entries) || next + entries.length !== version) throw new Error("some entries are missing")
      next = version
      return entries as Array<unknown>
    })
  )
}

const sharedOf = (entry: unknown): Array<[field: string, hash: string]> =>
  isJsonObject(entry) && isJsonObject(entry.shared)
    ? Object.entries(entry.shared).map(([field, key]) => [field, typeof key === "string" ? key : ""])
    : []

/** The hashes of the shared texts that parsed entries use. */
export const hashesIn = (entries: ReadonlyArray<unknown>): Array<string> => [
  ...new Set(entries.flatMap((entry) => sharedOf(entry).map(([, key]) => key)))
]

const decodeEntry = Schema.decodeUnknownSync(Entry)

/** Puts the shared texts back into parsed entries, and decodes them. Throws with the path of a corrupt field. */
export const decodeEntries = (
  entries: ReadonlyArray<unknown>,
  first: number,
  texts: ReadonlyArray<{ readonly hash: string; readonly json: string }>
): Array<Entry> => {
  const sound = texts.filter((text) => hashOfText(text.json) === text.hash)
  const values = new Map<string, unknown>(sound.map((text) => [text.hash, JSON.parse(text.json)]))
  return entries.map((entry, index) =>
    within(`entry ${first + index}`, () => {
      for (const [field, key] of sharedOf(entry)) {
        if (!values.has(key)) throw new Error(`the shared text ${key} is missing or altered at ["${field}"]`)
        Reflect.set(entry as object, field, values.get(key))
      }
      return decodeEntry(entry)
    })
  )
}
