import { Trace } from "decigraph/patterns"
import * as Schema from "effect/Schema"

const { Array: List, Finite, Literals, NullOr, String: Text, Struct } = Schema

export const Stage = Literals(["init", "greeted", "engaged", "context-rich", "resolved"])
export type Stage = typeof Stage.Type

/** What a reply sets out to do. */
export const Move = Literals(["welcome", "redirect", "ask", "advise", "explain", "close"])
export type Move = typeof Move.Type

/** What advice rests on, in the order in which to ask for it. */
export const PlantTopic = Literals(["plant", "symptom", "watering", "light"])
export type PlantTopic = typeof PlantTopic.Type

export const Topic = Literals(["name", ...PlantTopic.literals])
export type Topic = typeof Topic.Type

/** Something that the user stated, in their own words. */
export const Fact = Struct({ topic: Topic, text: Text })
export type Fact = typeof Fact.Type

/** All that may move a stage, each from 0 to 1. The number of turns is not among it. */
export const Evidence = Struct({
  /** The probability that the message is meant for a plant adviser. */
  contact: Finite,
  /** The share of the plant topics that have a fact. */
  factDensity: Finite,
  trust: Finite,
  /** The probabilities that the message calls the problem solved, and that it brings one. */
  resolution: Finite,
  problem: Finite
})
export type Evidence = typeof Evidence.Type

export const StageChange = Struct({ from: Stage, to: Stage, at: Finite, message: Text, evidence: Evidence, why: Trace })
export type StageChange = typeof StageChange.Type

/** How one draft did. `continuity` is null until there is an earlier fact to remember. */
export const Measures = Struct({ coherence: Finite, voice: Finite, continuity: NullOr(Finite), fidelity: Finite })
export type Measures = typeof Measures.Type

/** A script that ran, and what it gave: an instruction for the writer, or the text as it left it. */
export const ScriptRun = Struct({ phase: Literals(["before", "draft", "delivery"]), name: Text, result: Text })
export type ScriptRun = typeof ScriptRun.Type

export const CareNote = Struct({ id: Text, text: Text })

export const State = Struct({
  stage: Stage,
  stageChanges: List(StageChange),
  facts: List(Fact),
  /** A moving average of the trust that messages show. */
  trust: Finite,
  /** The topic of the latest question. */
  askedAbout: NullOr(PlantTopic),
  /** The care note behind the latest advice. */
  note: NullOr(CareNote),
  /** The latest reply's measures, and `drift`: a moving average of coherence, which falls as the persona slips. */
  scores: NullOr(Struct({ ...Measures.fields, drift: Finite })),

  // The rest is of the latest turn alone. Null stands for a judgement that was unsure, or that failed.
  emotion: NullOr(Literals(["calm", "happy", "worried", "annoyed"])),
  style: NullOr(Literals(["terse", "casual", "formal"])),
  intent: NullOr(Literals(["greet", "problem", "inform", "explain", "solved", "other"])),
  intentEvidence: Struct({ contact: Finite, resolution: Finite, problem: Finite }),
  stated: List(Fact),
  signals: NullOr(Struct({ frustration: Finite, trust: Finite, confusion: Finite, energy: Finite })),
  move: Move,
  drafts: List(Struct({ text: Text, measures: Measures })),
  writerError: NullOr(Text),
  scripts: List(ScriptRun)
})
export type State = typeof State.Type

/** The fields of a turn, as it begins. */
export const newTurn = {
  emotion: null,
  style: null,
  intent: null,
  intentEvidence: { contact: 0, resolution: 0, problem: 0 },
  stated: [],
  signals: null,
  move: "welcome",
  drafts: [],
  writerError: null,
  scripts: []
} satisfies Partial<State>

export const initial: State = {
  stage: "init",
  stageChanges: [],
  facts: [],
  trust: 0.5,
  askedAbout: null,
  note: null,
  scores: null,
  ...newTurn
}

/** Moves an average part of the way to a new value. */
export const movingAverage = (average: number, value: number): number => average + 0.4 * (value - average)
