import * as Duration from "effect/Duration"

/** What a handler returns: where the run goes next, with any change to its state and anything to say. */
export interface Transition<State> {
  /** Replaces these fields of the state. */
  set(patch: Partial<State>): Transition<State>
  /** Adds a paragraph to the turn's reply. It comes before the question of `ask`. */
  say(text: string): Transition<State>
  /** Gives a wait a stored deadline: once this much time has passed, the run takes `otherwise`, which is a `go`. */
  orAfter(duration: Duration.Input, otherwise: Transition<State>): Transition<State>
}

/** The ways to leave a node. */
type TransitionType = "go" | "ask" | "approve" | "event" | "finish"

/** A transition as a handler built it, before it is checked against the graph. */
export interface Intent {
  readonly type: TransitionType
  readonly to?: string
  /** The target's input, or the output of `finish`. */
  readonly value: unknown
  readonly question?: string
  readonly patch?: object
  readonly said?: ReadonlyArray<string>
  readonly deadline?: { readonly afterMs: number; readonly otherwise: Intent }
}

/** The one implementation of `Transition`. */
export class TransitionBuilder {
  readonly intent: Intent
  constructor(intent: Intent) {
    this.intent = intent
  }
  set(patch: object): TransitionBuilder {
    return new TransitionBuilder({ ...this.intent, patch: { ...this.intent.patch, ...patch } })
  }
  say(text: string): TransitionBuilder {
    return text === "" ? this : new TransitionBuilder({ ...this.intent, said: [...this.intent.said ?? [], text] })
  }
  orAfter(duration: Duration.Input, otherwise: TransitionBuilder): TransitionBuilder {
    const afterMs = Duration.toMillis(duration)
    if (this.intent.type === "go" || this.intent.type === "finish") {
      throw new Error("orAfter: only ask(), approve() and waitFor() can have a deadline.")
    }
    if (!Number.isFinite(afterMs) || otherwise.intent.type !== "go") {
      throw new Error("orAfter: give it a finite duration and a transition made by go().")
    }
    return new TransitionBuilder({ ...this.intent, deadline: { afterMs, otherwise: otherwise.intent } })
  }
}

/** What a handler returned, as data. With `transitionOf`, it lets one handler wrap another. */
export const intentOf = (transition: unknown): Intent => {
  if (transition instanceof TransitionBuilder) return transition.intent
  throw new Error("Its handler must return go(), ask(), approve(), waitFor() or finish().")
}

/** Makes a transition of data. The runner checks it against the graph like any other. */
export const transitionOf = <State>(intent: Intent): Transition<State> => new TransitionBuilder(intent)

/** The functions that every handler is given. The shape's types narrow them to a node's declared edges. */
export const verbs = {
  go: (to: string, value?: unknown): TransitionBuilder => new TransitionBuilder({ type: "go", to, value }),
  ask: (to: string, question: string, value?: unknown): TransitionBuilder =>
    new TransitionBuilder({ type: "ask", to, question, value }),
  approve: (to: string, value?: unknown): TransitionBuilder => new TransitionBuilder({ type: "approve", to, value }),
  waitFor: (to: string, value?: unknown): TransitionBuilder => new TransitionBuilder({ type: "event", to, value }),
  finish: (value?: unknown): TransitionBuilder => new TransitionBuilder({ type: "finish", value })
} as const
