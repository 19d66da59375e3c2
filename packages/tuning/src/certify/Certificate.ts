import {
  type EvaluateOptions,
  Evaluator,
  type EvaluatorError,
  fingerprint,
  hashOf,
  hashOfQuestion,
  type Question,
  type Thresholds
} from "decigraph"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Profile, profileOf } from "../check/Drift.ts"
import type { Finding } from "../check/Finding.ts"
import { boundsOf, Certification, type SampledRow } from "./Certify.ts"

const { optional, String: Text, Struct } = Schema

/** The file to commit: a question's proven thresholds, what they were proven under, and on what. It holds no facts. */
export const File = Struct({
  format: Schema.Literal("decigraph-certificate/1"),
  /** The graph's name, or that of the file of questions. */
  owner: Text,
  node: optional(Text),
  question: Text,
  /** In ISO 8601. */
  issuedAt: Text,
  model: Text,
  fingerprint: Text,
  /** Hashes of the fingerprint's parts, to tell which has moved. */
  parts: Struct({ question: Text, guidance: Text, examples: Text, model: Text }),
  certified: Certification,
  evidence: Struct({
    source: Text,
    /** Of the rows' probabilities and labels. */
    hash: Text,
    /** Such as which rows were kept out. */
    notes: Schema.Array(Text)
  }),
  profile: Profile
})

/** The file to commit, once decoded. */
export type File = typeof File.Type

/** A question as the code asks it today. */
export interface Asked extends Pick<EvaluateOptions<unknown, never>, "schema" | "guidance" | "examples" | "model"> {
  readonly question: Question
}

const partsOf = Effect.fnUntraced(function*(asked: Asked): Effect.fn.Return<File["parts"], EvaluatorError, Evaluator> {
  return {
    question: hashOfQuestion(asked.question),
    guidance: hashOf(asked.guidance ?? ""),
    examples: hashOf(asked.examples ?? []),
    model: hashOf(yield* (yield* Evaluator).identity(asked.model))
  }
})

/** What a certificate is made of. */
export interface IssueOptions extends Pick<File, "certified" | "node" | "owner"> {
  /** The question's name. */
  readonly name: string
  /** What `certified` came from. The current Evaluator must have answered them, as `asked`. */
  readonly rows: ReadonlyArray<SampledRow>
  /** Where the rows came from, for a reader. */
  readonly source: string
  readonly notes?: ReadonlyArray<string> | undefined
}

/** Makes the certificate of a question. */
export const issue = Effect.fnUntraced(function*(
  asked: Asked,
  { certified, name, node, notes = [], owner, rows, source }: IssueOptions
): Effect.fn.Return<File, EvaluatorError, Evaluator> {
  return {
    format: "decigraph-certificate/1",
    owner,
    node,
    question: name,
    issuedAt: new Date(yield* Clock.currentTimeMillis).toISOString(),
    model: asked.model ?? (yield* Evaluator).model,
    fingerprint: yield* fingerprint(asked.question, asked),
    parts: yield* partsOf(asked),
    certified,
    evidence: { source, hash: hashOf(rows), notes },
    profile: profileOf(asked.question, rows.map(({ probabilities }) => probabilities))
  }
})

/** What has changed under a certificate, in a phrase for each part; none while its fingerprint is today's. */
export const staleParts = Effect.fnUntraced(function*(
  certificate: File,
  asked: Asked
): Effect.fn.Return<ReadonlyArray<string>, EvaluatorError, Evaluator> {
  if ((yield* fingerprint(asked.question, asked)) === certificate.fingerprint) return []
  const parts = yield* partsOf(asked)
  const model = asked.model ?? (yield* Evaluator).model
  const names: File["parts"] = {
    question: "the question",
    guidance: "the guidance",
    examples: "the examples",
    model: model === certificate.model
      ? "the model's version or its learned file"
      : `the model (from ${certificate.model} to ${model})`
  }
  const moved = (Object.keys(names) as Array<keyof typeof names>).filter((key) => parts[key] !== certificate.parts[key])
  return moved.length > 0 ? moved.map((key) => names[key]) : ["the schema of the facts"]
})

/** Holds a node's thresholds against a certificate. Each that is named as in `boundsOf` must be the proven number. */
export const checkThresholds = ({ certified, node, question }: File, code: Thresholds): ReadonlyArray<Finding> => {
  const bounds = boundsOf(question, certified)
  const used = bounds.filter(({ name }) => Object.hasOwn(code, name))
  if (used.length === 0) {
    const proven = bounds.flatMap(({ name, threshold }) => threshold === null ? [] : `${name}: ${threshold}`)
    const message = `The node has none of the certified thresholds. Add one to its thresholds: ${proven.join(", ")}.`
    return [{ severity: "error", rule: "threshold", node, question, message }]
  }
  return used.filter(({ name, threshold }) => code[name] !== threshold).map(({ name, threshold }): Finding => ({
    severity: "error",
    rule: "threshold",
    node,
    question,
    message: `The threshold "${name}" is ${code[name]} in the code, but ` +
      (threshold === null ? "none could be certified. Label more, and certify again." : `${threshold} was certified.`)
  }))
}
