import type { Json } from "decigraph"
import * as Schema from "effect/Schema"
import { Trace } from "./Trace.ts"

/** What to add to the graph's context before it tries again. */
export interface AddedContext {
  readonly context?: string
  /** Adds what the supervisor's `fetch` gives as well. */
  readonly fetch?: boolean
}

/** What a supervisor's rule, or a person, does about a step. */
export type Intervention<State = unknown, Output = unknown> =
  | { readonly action: "accept" }
  /** Changes the step's result: its state, and its route (`to`, with `input`) or the `output`. */
  | {
    readonly action: "override"
    readonly set?: Partial<State>
    readonly to?: string
    readonly input?: Json
    readonly output?: Output
    /** Stands in for what the step would have said or asked, which an override always drops. */
    readonly say?: string
  }
  /** Runs the step again, from the state that it had. */
  | { readonly action: "retry" } & AddedContext
  /** Goes back to a checkpoint, with the state that the run last entered it with. */
  | { readonly action: "reset"; readonly to: string } & AddedContext
  | { readonly action: "stop" }
  | { readonly action: "escalate"; readonly to: "parent" | "person" }

/** A step as a supervisor sees it: the fields of its rules. Nothing of the step has been said or acted on yet. */
export interface Watched<State = unknown, Output = unknown> {
  readonly node: string
  /** The state as the step leaves it. */
  readonly state: State
  /** The node that it would go to, and the input that it would bring. Null when it would finish, with `output`. */
  readonly next: string | null
  readonly input?: unknown
  readonly output?: Output
  /** What it would say. */
  readonly said: string
  /** Of a decision: each answer's top label, and the lowest of their probabilities. */
  readonly answers: Readonly<Record<string, string>>
  readonly probability: number | null
  /** Whether it took its `fallback` or `onFailure`. */
  readonly fellBack: boolean
  /** Of a subgraph whose own supervisor escalated: the reason. */
  readonly escalation: string | null
  /** How many retries and resets the run has had. */
  readonly retries: number
}

/** One line of a supervisor's record. */
export const Review = Schema.Struct({
  node: Schema.String,
  action: Schema.Literals(["accept", "override", "retry", "reset", "stop", "escalate"]),
  /** The rule that matched, the person's verdict, or the limit that was met. */
  reason: Schema.String,
  scores: Schema.optional(Schema.Record(Schema.String, Schema.Finite)),
  trace: Schema.optional(Trace)
})

/** One line of a supervisor's record. */
export type Review = typeof Review.Type
