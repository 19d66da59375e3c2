import { hashOf, hashOfQuestion, isJsonObject, type Json, type Question, type QuestionMap } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Blend, Head, Validation } from "../fit/steps.ts"
import { LearnError } from "./LearnError.ts"
import { keyOf, keyWidth, seenOf } from "./rows.ts"

const format = "decigraph/learned"

/** Raise it whenever a file that was written before would be read or applied wrongly. */
const version = 2

/** What was fitted for one question, and how it did on held-out rows. */
export const Summary = Schema.Struct({
  /** `embedding` needs no model for the rows that it keeps. `declined` leaves every answer to the model. */
  method: Schema.Literals(["embedding", "calibration", "hidden", "blend", "declined"]),
  /** The head on the embedding hands on a row whose top probability is below this: none at 0, and all at 1. */
  handOnBelow: Schema.Finite,
  /** The share of the sample that went to the model. */
  handedOn: Schema.Finite,
  /** The rows that were learned from, without repeats. */
  rows: Schema.Int,
  /** The learned answers, on the sample that the model was asked about. */
  learned: Validation,
  /** The model alone, on the same sample. */
  model: Validation,
  /** The head on the embedding alone, on all the rows that validated it. */
  embedding: Validation,
  /** The labels that had no rows. */
  untaught: Schema.Array(Schema.String),
  /** The ids of rows that were left out because they have the same facts and different labels, in groups. */
  conflicts: Schema.Array(Schema.Array(Schema.String)),
  /** How many rows of the sample the model could not answer, such as for their length. */
  unanswered: Schema.Int
})

/** What was fitted for one question, and how it did on held-out rows. */
export type Summary = typeof Summary.Type

const Fitted = Schema.Struct({
  name: Schema.String,
  /** See `hashOfQuestion`. */
  hash: Schema.String,
  /** The fields of the facts that the head sees. */
  fields: Schema.Array(Schema.String),
  summary: Summary,
  /** Whether the head alone did as well as the model, and so may stand in front of another. */
  standsAlone: Schema.Boolean,
  head: Head,
  /** What is made of the model's answer to a row that is handed on. Without it, that answer stands. */
  blend: Schema.optional(Blend),
  /** Each row's `keyOf`, end to end. */
  keys: Schema.String
})

/** One question of a learned file. */
export type Fitted = typeof Fitted.Type

const Content = Schema.Struct({
  format: Schema.Literal(format),
  version: Schema.Literal(version),
  embedder: Schema.String,
  /** The model that was validated against, and what it was given. */
  model: Schema.Struct({
    name: Schema.String,
    identity: Schema.String,
    /** A hash; null if the guidance differed between rows. */
    guidance: Schema.NullOr(Schema.String),
    examples: Schema.String
  }),
  /** The node whose decisions were the rows. */
  node: Schema.optional(Schema.String),
  questions: Schema.Array(Fitted)
})

const File = Schema.Struct({ checksum: Schema.String, ...Content.fields })

/** What was learned. It is plain JSON: save it with `JSON.stringify`, and load it with `parse`. */
export type File = typeof File.Type

/** Hashes whatever the order of keys, so that a formatter does no harm. */
const checksumOf = (content: object): string =>
  hashOf(
    JSON.stringify(
      content,
      (_, value: Json) =>
        isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value
    )
  )

/** Makes a file of what was fitted. */
export const seal = (fitted: Omit<typeof Content.Type, "format" | "version">): File => {
  const header = { format, version } as const
  return { ...header, checksum: checksumOf({ ...header, ...fitted }), ...fitted }
}

/** Reads the text of a learned file. It refuses one that is damaged, edited, or of another version. */
export const parse = Effect.fnUntraced(function*(text: string): Effect.fn.Return<File, LearnError> {
  const corrupt = (fault: string): LearnError =>
    new LearnError({ reason: "Corrupt", message: `The learned file is corrupt: ${fault}. Learn it again.` })
  const json = yield* Effect.try({
    try: () => JSON.parse(text) as Json,
    catch: () => corrupt("it is not JSON, or is cut short")
  })
  if (!isJsonObject(json) || json.format !== format) {
    return yield* new LearnError({ reason: "Corrupt", message: "This is not a file that `decigraph learn` wrote." })
  }
  if (json.version !== version) {
    const found = `The learned file has version ${JSON.stringify(json.version ?? null).slice(0, 20)}`
    const message = `${found}, and this decigraph reads version ${version}. Learn it again.`
    return yield* new LearnError({ reason: "Stale", message })
  }
  const { checksum, ...content } = json
  if (checksum !== checksumOf(content)) return yield* corrupt("its content does not match its checksum")
  return yield* Effect.mapError(Schema.decodeUnknownEffect(File)(json), () => corrupt("it lacks some of its parts"))
})

/** What a file has learned of a question: under the same name, or else under any. */
export const fittedFor = ({ questions }: File, name: string, hash: string): Fitted | undefined => {
  const same = questions.filter((fitted) => fitted.hash === hash)
  return same.find((fitted) => fitted.name === name) ?? same[0]
}

/** The message for a question that has the name of a learned one, and is not the same. */
export const changedQuestion = (name: string): string =>
  `The learned file is stale: the text, labels or \`about\` of question "${name}" have changed since it was fitted. ` +
  "Learn it again."

/** Says why a file is of no use for some questions: one of them has changed, or it has learned none of them. */
export const faultFor = (file: File, questions: QuestionMap): string | undefined => {
  const isLearned = ([name, question]: [string, Question]): boolean =>
    fittedFor(file, name, hashOfQuestion(question)) !== undefined
  const names = file.questions.map(({ name }) => name)
  const changed = Object.entries(questions).find((entry) => names.includes(entry[0]) && !isLearned(entry))
  if (changed !== undefined) return changedQuestion(changed[0])
  return Object.entries(questions).some(isLearned)
    ? undefined
    : `The learned file is for other questions: ${names.join(", ")}.`
}

const keySets = new WeakMap<Fitted, ReadonlySet<string>>()

/**
 * Whether a question was fitted or validated on a row with these facts, whatever their case and spacing. For a name
 * that the file lacks, as after a question is renamed, a row of any question counts.
 */
export const wasFittedOn = ({ questions }: File, name: string, facts: Json): boolean => {
  const named = questions.filter((fitted) => fitted.name === name)
  return (named.length > 0 ? named : questions).some((fitted) => {
    if (!keySets.has(fitted)) keySets.set(fitted, new Set(fitted.keys.match(new RegExp(`.{${keyWidth}}`, "g"))))
    return keySets.get(fitted)!.has(keyOf(seenOf(facts, fitted.fields), fitted.fields))
  })
}
