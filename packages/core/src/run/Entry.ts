import * as Schema from "effect/Schema"
import { EvaluatorError } from "../EvaluatorError.ts"
import type { Json } from "../Json.ts"
import type { QuestionMap } from "../Question.ts"
import { Usage } from "../Usage.ts"

// This file is the stored format. A change that older entries do not satisfy needs a migration in the store.

const { optional } = Schema

/** JSON that a graph's own schemas check when it is used. */
export const StoredJson = Schema.Unknown as unknown as Schema.Codec<Json>

/** One change to the state: at a path, a new value, items added to a list, or a removed key. */
export const Change = Schema.Tuple([
  Schema.Literals(["set", "append", "remove"]),
  Schema.Array(Schema.Union([Schema.String, Schema.Int])),
  StoredJson
])
export type Change = typeof Change.Type

/** A run's place in one graph. A run inside a subgraph has a frame for each level. */
export const Frame = Schema.Struct({
  version: Schema.Finite,
  node: Schema.String,
  state: StoredJson,
  input: optional(StoredJson),
  /** The verdict or event that the node waited for. */
  received: optional(Schema.Struct({ value: StoredJson, by: optional(Schema.String) }))
})
export type Frame = typeof Frame.Type

/** The latest messages of both sides, oldest first. */
export const History = Schema.Array(
  Schema.Struct({ role: Schema.Literals(["user", "assistant"]), text: Schema.String })
)

const effects = { changes: optional(Schema.Array(Change)), say: optional(Schema.Array(Schema.String)) }
const jump = { to: Schema.String, input: optional(StoredJson), ...effects }

/** A jump that does not wait. */
export const Go = Schema.Struct({ type: Schema.Literal("go"), ...jump })
export type Go = typeof Go.Type

/** When a wait ends by itself, and where the run goes then. */
export const Deadline = Schema.Struct({ at: Schema.Finite, move: Go })
export type Deadline = typeof Deadline.Type

/** A checked, encoded transition. The question of an `ask` is the last thing that it says. */
export const Move = Schema.Union([
  Go,
  Schema.Struct({
    type: Schema.Literals(["ask", "approve", "event"]),
    ...jump,
    /** It counts from the time of the entry, which is when the wait begins. */
    deadline: optional(Schema.Struct({ afterMs: Schema.Finite, move: Go }))
  }),
  Schema.Struct({ type: Schema.Literal("finish"), output: optional(StoredJson), ...effects }),
  Schema.Struct({ type: Schema.Literal("enter"), frame: Frame })
])
export type Move = typeof Move.Type

/** An action's result or failure, or a subgraph's output. */
export const Outcome = Schema.Struct({
  value: optional(StoredJson),
  failure: optional(Schema.Struct({ tag: Schema.String, message: Schema.String }))
})
export type Outcome = typeof Outcome.Type

/** What one call of an evaluator gave: weights or an error. */
export const Recorded = Schema.Struct({
  /** The hash of the request, by which the answer is found again. */
  request: Schema.String,
  weights: optional(Schema.Record(Schema.String, Schema.Array(Schema.Finite))),
  error: optional(Schema.Struct({
    reason: EvaluatorError.fields.reason,
    message: Schema.String,
    question: optional(Schema.String)
  })),
  /** The model as configured, and as it reported itself. */
  model: Schema.String,
  reportedModel: optional(Schema.String),
  usage: Usage
})
export type Recorded = typeof Recorded.Type

/** What a trial's variant would have done at a step that it did not decide. */
export const Shadow = Schema.Struct({
  /** Absent where it shares the node's own answers. */
  call: optional(Schema.Struct({
    model: Schema.String,
    weights: Recorded.fields.weights,
    usage: Usage,
    attempts: optional(Schema.Int),
    ms: Schema.Finite
  })),
  error: optional(Schema.String),
  thresholds: optional(Schema.Record(Schema.String, Schema.Finite)),
  fellBack: optional(Schema.Boolean),
  /** Whether its transition was the same, in every part. */
  agrees: Schema.Boolean
})
export type Shadow = typeof Shadow.Type

const entry = <const Type extends string, Fields extends Schema.Struct.Fields>(type: Type, fields: Fields) =>
  Schema.Struct({ type: Schema.Literal(type), at: Schema.Finite, ...fields })

/** The caller's own id for an input, which makes sending it again harmless. */
const id = optional(Schema.String)
/** `node` is a path through subgraphs, such as `plan/confirm`. `step` counts the run's steps from 0. */
const place = { node: Schema.String, step: Schema.Int }
/** A run as it stood before a turn that was set aside. */
const beforeTurn = { frames: Schema.NonEmptyArray(Frame), history: History }

/** One line of a run's journal. `at` is in milliseconds since 1970. */
export const Entry = Schema.Union([
  // These four begin a turn.
  entry("started", { id, graph: Schema.String, frame: Frame, message: optional(Schema.String) }),
  entry("message", {
    id,
    text: Schema.String,
    /** What it was answered with, if it came while the run waited for something else. */
    notice: optional(Schema.String),
    /** Given if it set aside a turn that kept failing. */
    backTo: optional(Schema.Struct(beforeTurn))
  }),
  entry("received", { id, wait: Schema.String, value: StoredJson, by: optional(Schema.String) }),
  entry("expired", {
    wait: Schema.String,
    /** Given if the wait came back, past its deadline, from a turn that was set aside. `move` is that deadline's. */
    backTo: optional(Schema.Struct({ ...beforeTurn, move: Go }))
  }),

  entry("evaluated", {
    ...place,
    ...Recorded.fields,
    facts: StoredJson,
    questions: Schema.Unknown as unknown as Schema.Codec<QuestionMap>,
    guidance: optional(Schema.String),
    attempts: Schema.Int,
    ms: Schema.Finite
  }),
  entry("generated", {
    ...place,
    model: Schema.String,
    reportedModel: optional(Schema.String),
    usage: Usage,
    ms: Schema.Finite,
    error: optional(Schema.String),
    /** The confidence flag that a generated value carried, and the probability of its token. */
    flag: optional(Schema.Struct({ value: StoredJson, probability: optional(Schema.Finite) }))
  }),
  entry("step", {
    ...place,
    kind: Schema.Literals(["decision", "pattern", "action", "step", "subgraph"]),
    outcome: optional(Outcome),
    thresholds: optional(Schema.Record(Schema.String, Schema.Finite)),
    /** For each question with a threshold of its name, whether the answer reached it. */
    gates: optional(Schema.Record(Schema.String, Schema.Literals(["sure", "unsure"]))),
    /** The hashes of the requests whose answers left a pattern unsure. */
    doubted: optional(Schema.Array(Schema.String)),
    fellBack: optional(Schema.Boolean),
    /** The node's trial, and whether its variant decided. */
    trial: optional(Schema.Struct({ name: Schema.String, isVariant: Schema.Boolean })),
    shadow: optional(Shadow),
    move: Move
  }),
  /** The turn failed and the run stays at its node. An action that had already returned keeps its outcome. */
  entry("failed", { ...place, message: Schema.String, outcome: optional(Outcome) }),
  entry("migrated", { frames: Schema.NonEmptyArray(Frame), deadline: optional(Deadline) }),
  entry("cancelled", {})
])
export type Entry = typeof Entry.Type

/** The entries of one type. */
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { readonly type: Type }>

/** Whether an entry is an input, and so the first of a turn. */
export const beginsTurn = (entry: Entry): boolean =>
  entry.type === "started" || entry.type === "message" || entry.type === "received" || entry.type === "expired"
