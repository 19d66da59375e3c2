import type * as Schema from "effect/Schema"
import type { Json } from "../Json.ts"
import type { Transition } from "./Transition.ts"

/** A schema that needs no services. */
export type Codec = Schema.Codec<unknown, unknown>

/** A node's edges, and the schemas of what the journal stores for it. */
export interface NodeShape<Name = string> {
  /** The nodes that it may jump to. Any node may `finish`. */
  readonly to: ReadonlyArray<Name>
  /** Edges that a wrapper such as `supervise` keeps in reserve. Drawings and branch coverage leave them out. */
  readonly alsoTo?: ReadonlyArray<Name>
  /** What a jump to this node must bring. */
  readonly input?: Codec
  /** What its action returns. */
  readonly result?: Codec
  /** Makes it the target of `approve`: it runs when a person has given a verdict on its input. */
  readonly verdict?: Codec
  /** Makes it the target of `waitFor`: it runs when this outside event has come. */
  readonly event?: Codec
}

/** The types that a graph's nodes are checked against. */
export interface Shape {
  readonly state: unknown
  readonly output: unknown
  readonly nodes: object
}

/** One message of a conversation. */
export interface Message {
  readonly role: "user" | "assistant"
  readonly text: string
}

/** The type of a node's `input`, `result`, `verdict` or `event`. */
export type Declared<G extends Shape, K, Field extends string, Otherwise = undefined> = K extends keyof G["nodes"]
  ? G["nodes"][K] extends { readonly [F in Field]: { readonly Type: infer A } } ? A : Otherwise
  : never

/** All that a node may depend on. */
export interface View<G extends Shape, K> {
  readonly state: G["state"]
  readonly input: Declared<G, K, "input">
  readonly verdict: Declared<G, K, "verdict">
  readonly event: Declared<G, K, "event">
  /** Who gave the verdict or sent the event, if they said. */
  readonly decidedBy: string | undefined
  /** The latest message from the user; empty before the first. */
  readonly message: string
  /** The question of the latest `ask`, which `message` answers; empty before the first. */
  readonly asked: string
  /** The last 40 messages of both sides, oldest first, with the latest among them. */
  readonly history: ReadonlyArray<Message>
  /** When the run entered the node, in milliseconds since 1970. It is recorded, so use it in place of the clock. */
  readonly now: number
  /** A 32-bit seed that is the same whenever this step is run again. */
  readonly seed: number
}

type Edges<G extends Shape, K> = K extends keyof G["nodes"]
  ? G["nodes"][K] extends { readonly to: ReadonlyArray<infer To> } ? To : never
  : never

type Having<G extends Shape, To, Field extends string> = To extends keyof G["nodes"]
  ? Field extends keyof G["nodes"][To] ? To : never
  : never

type PlainEdges<G extends Shape, K> = Exclude<Edges<G, K>, Having<G, Edges<G, K>, "verdict" | "event">>

// Inputs sit in argument position, so a jump to a union of nodes must bring what all of them need.
type Accepts<G extends Shape, To> = To extends keyof G["nodes"]
  ? G["nodes"][To] extends { readonly input: { readonly Type: infer A } } ? (input: A) => void : never
  : never

type InputArgument<G extends Shape, To, Allowed> = [To] extends [Allowed]
  ? [Accepts<G, To>] extends [never] ? [] : [Accepts<G, To>] extends [(input: infer A) => void] ? [input: A] : never
  : [input?: unknown]

// `To` is unconstrained so that a wrong edge is reported as a wrong edge, and not as a wrong number of arguments.
type Jump<G extends Shape, Allowed, Before extends Array<unknown> = []> = <To extends string>(
  to: To extends Allowed ? To : Allowed,
  ...rest: [...Before, ...InputArgument<G, To, Allowed>]
) => Transition<G["state"]>

/** The ways out of node `K`. */
export interface Verbs<G extends Shape, K> {
  /** Goes on at once. */
  readonly go: Jump<G, PlainEdges<G, K>>
  /** Ends the turn with a question. The target runs when the next message comes. */
  readonly ask: Jump<G, PlainEdges<G, K>, [question: string]>
  /** Ends the turn, and stores the target's input as a proposal. The target runs when a verdict comes. */
  readonly approve: Jump<G, Having<G, Edges<G, K>, "verdict">>
  /** Ends the turn. The target runs when its outside event comes. */
  readonly waitFor: Jump<G, Having<G, Edges<G, K>, "event">>
  /** Ends the run, or returns from a subgraph. */
  readonly finish: (output: G["output"]) => Transition<G["state"]>
}

/** What a handler is given: the view, the ways out, and what the node observed. */
export type HandlerContext<G extends Shape, K, Observed = unknown> = View<G, K> & Verbs<G, K> & Observed

/** A pure function from what a node observed to a transition. */
export type Handler<G extends Shape, K, Observed = unknown> = (
  context: HandlerContext<G, K, Observed>
) => Transition<G["state"]>

/** A waiting or stuck run's place in one graph, as JSON. */
export interface StoredPlace {
  readonly node: string
  readonly state: Json
  readonly input?: Json | undefined
}
