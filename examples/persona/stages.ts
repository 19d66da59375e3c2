import { rules } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"
import { Evidence, type Move, Stage, type StageChange, type State } from "./state.ts"

/** What each stage lets a reply do. In place of anything else, it does the first. */
const allowedMoves: Record<Stage, readonly [Move, ...Array<Move>]> = {
  init: ["welcome"],
  greeted: ["ask", "welcome", "redirect"],
  engaged: ["ask", "redirect"],
  "context-rich": ["advise", "explain", "redirect"],
  resolved: ["close", "redirect"]
}

const wantedMoves: Record<NonNullable<State["intent"]>, Move> = {
  greet: "welcome",
  problem: "advise",
  inform: "advise",
  explain: "explain",
  solved: "close",
  other: "redirect"
}

/** What the intent calls for, as far as the stage allows. */
export const moveFor = (stage: Stage, intent: State["intent"]): Move =>
  allowedMoves[stage].find((move) => intent !== null && move === wantedMoves[intent]) ?? allowedMoves[stage][0]

const isAt = (...stages: ReadonlyArray<Stage>) => ({ field: "stage", op: "in", value: stages }) as const
const reaches = (score: keyof Evidence, value: number) => ({ score, op: ">=", value }) as const

/** The two ways between `resolved` and `engaged` cannot both be open, since an intent's probabilities add up to 1. */
const nextStage = rules(
  { fields: Schema.Struct({ stage: Stage }), scores: Struct.keys(Evidence.fields), outcome: Schema.NullOr(Stage) },
  {
    branches: [
      { name: "made contact", when: [isAt("init"), reaches("contact", 0.6)], outcome: "greeted" },
      { name: "stated a fact", when: [isAt("init"), reaches("factDensity", 0.25)], outcome: "greeted" },
      { name: "opened up", when: [isAt("greeted"), reaches("factDensity", 0.5)], outcome: "engaged" },
      {
        name: "showed trust",
        when: [isAt("greeted"), reaches("factDensity", 0.25), reaches("trust", 0.65)],
        outcome: "engaged"
      },
      {
        name: "enough is known",
        when: [isAt("engaged"), reaches("factDensity", 0.75), reaches("trust", 0.4)],
        outcome: "context-rich"
      },
      // A doubter is not kept waiting for advice once there is nothing left to ask.
      { name: "all is known", when: [isAt("engaged"), reaches("factDensity", 1)], outcome: "context-rich" },
      {
        name: "solved",
        priority: 1,
        when: [isAt("greeted", "engaged", "context-rich"), reaches("factDensity", 0.25), reaches("resolution", 0.7)],
        outcome: "resolved"
      },
      { name: "a new problem", when: [isAt("resolved"), reaches("problem", 0.7)], outcome: "engaged" }
    ],
    default: null
  }
)

/** Every change of stage that the evidence supports, in order. One message can make several. */
export const changesFrom = (
  from: Stage,
  occasion: Pick<StageChange, "at" | "message" | "evidence">
): ReadonlyArray<StageChange> => {
  const { outcome: to, trace } = nextStage({ fields: { stage: from }, scores: occasion.evidence })
  if (to === null) return []
  const matched = trace.findLastIndex(({ parent }) => parent === undefined)
  const why = trace.slice(matched).map((step, at) => at === 0 ? step : { ...step, parent: 0 })
  return [{ from, to, ...occasion, why }, ...changesFrom(to, occasion)]
}
