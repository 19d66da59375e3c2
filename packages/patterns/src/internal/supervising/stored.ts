import type { Codec, Graph, Json, JsonObject } from "decigraph"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { Review } from "../../Intervention.ts"

// What a supervisor keeps. Values of the watched graph that are not its state are kept as JSON.

const { optional } = Schema

/** The supervisor's own nodes. */
export const own = {
  review: "supervisorReview",
  person: "supervisorPerson",
  fetch: "supervisorFetch",
  resume: "supervisorResume",
  replay: "supervisorReplay"
} as const

export type Work = Readonly<Record<string, unknown>>

export const toJson = (schema: Codec | undefined, value: unknown): Json =>
  schema ? Schema.encodeUnknownSync(Schema.toCodecJson(schema))(value) : null

export const fromJson = (schema: Codec | undefined, json: Json | undefined): unknown =>
  schema && Schema.decodeUnknownSync(Schema.toCodecJson(schema))(json)

/** The schema of any part of a graph's state. */
export const patchSchema = ({ definition }: Graph.Graph): Schema.Struct<Readonly<Record<string, Codec>>> => {
  const { fields } = definition.state as Schema.Struct<Readonly<Record<string, Codec>>>
  return Schema.Struct(Struct.map(fields, Schema.optionalKey))
}

const jump = {
  type: Schema.Literals(["go", "ask", "approve", "event", "finish"]),
  to: optional(Schema.String),
  value: Schema.Json,
  question: optional(Schema.String),
  said: optional(Schema.Array(Schema.String))
}

const Jump = Schema.Struct({
  ...jump,
  deadline: optional(Schema.Struct({ afterMs: Schema.Finite, otherwise: Schema.Struct(jump), patch: Schema.Json }))
})
type Jump = typeof Jump.Type

const carried = ({ definition }: Graph.Graph, to: string | undefined): Codec | undefined =>
  to === undefined ? definition.output : definition.nodes[to]?.input

/** A transition in a form that can be stored. Its change to the state is not part of that. */
export const jumpOf = (graph: Graph.Graph, { deadline, question, said, to, type, value }: Graph.Intent): Jump => ({
  type,
  to,
  value: toJson(carried(graph, to), value),
  question,
  said,
  deadline: deadline && {
    afterMs: deadline.afterMs,
    otherwise: jumpOf(graph, deadline.otherwise),
    patch: toJson(patchSchema(graph), deadline.otherwise.patch ?? {})
  }
})

/** The reverse of `jumpOf`. */
export const intentFrom = (graph: Graph.Graph, { deadline, ...rest }: Jump): Graph.Intent =>
  ({
    ...rest,
    value: fromJson(carried(graph, rest.to), rest.value),
    deadline: deadline && {
      afterMs: deadline.afterMs,
      otherwise: { ...intentFrom(graph, deadline.otherwise), patch: fromJson(patchSchema(graph), deadline.patch) }
    }
  }) as Graph.Intent

/** What a supervisor knows of a step beside its state and its jump. */
export const signs = {
  answers: Schema.Record(Schema.String, Schema.String),
  probability: Schema.NullOr(Schema.Finite),
  fellBack: Schema.Boolean,
  escalation: Schema.NullOr(Schema.String)
}

const Held = Schema.Struct({ jump: Jump, ...signs })

/** A side effect that has happened: a hash of what its node was given, and all that its handler observed. */
const SideEffect = Schema.Struct({
  at: Schema.Int,
  node: Schema.String,
  given: Schema.String,
  observed: Schema.JsonObject
})
type SideEffect = Omit<typeof SideEffect.Type, "observed"> & { readonly observed: JsonObject }

/** How the run entered a node. `at` counts the watched graph's steps. */
export interface Place {
  readonly at: number
  readonly node: string
  readonly work: Work
  readonly input: Json
}

/** The state of a supervised graph. */
export interface State {
  readonly work: Work
  readonly steps: number
  readonly retries: number
  readonly reviews: ReadonlyArray<Review>
  /** The latest step to be reviewed: where it began, and the transition that is held back. */
  readonly before: Place | null
  readonly held: typeof Held.Type | null
  readonly checkpoints: Readonly<Record<string, Place>>
  /** The side effects that a retry or reset could still go back over, and those that one has gone back over. */
  readonly effects: ReadonlyArray<SideEffect>
  readonly rewound: ReadonlyArray<SideEffect>
}

export const stateSchema = ({ definition: { state: work } }: Graph.Graph): Schema.Codec<State, unknown> => {
  const Place = Schema.Struct({ at: Schema.Int, node: Schema.String, work, input: Schema.Json })
  return Schema.Struct({
    work,
    steps: Schema.Int,
    retries: Schema.Int,
    reviews: Schema.Array(Review),
    before: Schema.NullOr(Place),
    held: Schema.NullOr(Held),
    checkpoints: Schema.Record(Schema.String, Place),
    effects: Schema.Array(SideEffect),
    rewound: Schema.Array(SideEffect)
  }) as never
}

export const initialState = ({ definition }: Graph.Graph): State => ({
  work: definition.initial as Work,
  steps: 0,
  retries: 0,
  reviews: [],
  before: null,
  held: null,
  checkpoints: {},
  effects: [],
  rewound: []
})

export const outputSchema = ({ definition: { output = Schema.Void } }: Graph.Graph): Codec =>
  Schema.Union([
    Schema.Struct({ status: Schema.Literal("finished"), output, reviews: Schema.Array(Review) }),
    Schema.Struct({
      status: Schema.Literals(["stopped", "escalated"]),
      reason: Schema.String,
      reviews: Schema.Array(Review)
    })
  ])
