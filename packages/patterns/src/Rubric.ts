import {
  type Answer,
  type Answers,
  type ChoiceQuestion,
  combine,
  evaluate,
  type EvaluateOptions,
  type Evaluation,
  type Evaluator,
  type EvaluatorError,
  faultOfQuestions,
  labelsOf,
  probabilitiesOf,
  type Question,
  type QuestionMap
} from "decigraph"
import * as Effect from "effect/Effect"
import { sumAll } from "effect/Number"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import type { LabelOf } from "./Clarify.ts"
import { faultOfOneOf } from "./internal/faults.ts"

/** One thing to judge. The judge is shown its `question`, and nothing else of it. */
export type Dimension<Q = Question> =
  & {
    /** A score for a number, a noul for yes or no, or a choice for a category. */
    readonly question: Q
    /** 0 or more. With 0 it is judged, but left out of `overall`. Default: 1. */
    readonly weight?: number
    /** The numbers that stand for its lowest and highest answer. Levels lie evenly between. Default: 0 and 1. */
    readonly scale?: readonly [lowest: number, highest: number]
    /** Makes the low end of the scale the good one, so that a question about a fault can be a positive one. */
    readonly lowerIsBetter?: boolean
    /** What to tell a writer who falls short on it. */
    readonly advice?: string
  }
  & (Q extends ChoiceQuestion ? {
      /** Where each label lies on the scale. */
      readonly values: { readonly [Label in keyof NoInfer<Q>["criteria"]]: number }
    }
    : unknown)

/** How something did under a rubric. It is plain JSON. */
export type Grade<Q = QuestionMap> = {
  /** Each dimension's expected value on its own scale, and `overall`, from 0 to 1. */
  readonly scores: { readonly [Name in keyof Q]: number } & { readonly overall: number }
  /** Each dimension from 0, its worst, to 1, its best: what `overall` combines. */
  readonly merits: { readonly [Name in keyof Q]: number }
  /** The most probable label of each categorical dimension. */
  readonly labels: {
    readonly [Name in keyof Q as [Extract<Q[Name], ChoiceQuestion>] extends [never] ? never : Name]: LabelOf<
      Extract<Q[Name], ChoiceQuestion>
    >
  }
}

/** Stores a grade under any rubric. */
export const Grade: Schema.Codec<Grade> = Schema.Struct({
  scores: Schema.StructWithRest(Schema.Struct({ overall: Schema.Finite }), [
    Schema.Record(Schema.String, Schema.Finite)
  ]),
  merits: Schema.Record(Schema.String, Schema.Finite),
  labels: Schema.Record(Schema.String, Schema.String)
})

/** Weighted dimensions, and the ways to judge by them. */
export interface Rubric<Q = QuestionMap> {
  /** The names in a grade's `scores`, for `rules`. */
  readonly scores: ReadonlyArray<keyof Q & string | "overall">
  /** All that the judge is asked. Give them to a decision node, and its answers to `grade`. */
  readonly questions: Q
  grade(answers: Answers<Q>): Grade<Q>
  /** Asks the questions in one evaluation, and grades the answers. */
  judge<F>(
    options: Omit<EvaluateOptions<F, Q>, "questions">
  ): Effect.Effect<Grade<Q> & Evaluation<Q>, EvaluatorError, Evaluator>
  /** The `advice` of each weighted dimension whose merit is below `below`, the costliest shortfall first. */
  advice(grade: Grade<Q>, below: number): ReadonlyArray<string>
}

/** A rubric's dimensions, and how they add up. */
export interface RubricOptions<Q> {
  readonly dimensions: { readonly [Name in keyof Q]: { readonly question: Q[Name] } & Dimension<NoInfer<Q[Name]>> }
  /** How merits make `overall`. The minimum and maximum take no account of weights above 0. Default: `mean`. */
  readonly by?: "mean" | "min" | "max"
}

type AnyDimension = Dimension<Question> & { readonly values?: Readonly<Record<string, number>> }

const faultOfDimension = ({ question, scale = [0, 1], values, weight = 1 }: AnyDimension): string | undefined => {
  if (!Number.isFinite(weight) || weight < 0) return `needs a weight of 0 or more, not ${weight}`
  const [lowest, highest] = scale
  if (!(Number.isFinite(highest - lowest) && lowest < highest)) {
    return `needs a scale from a lower number to a higher one, not ${lowest} to ${highest}`
  }
  if (question.type !== "choice") return values && `has "values", which only a choice takes`
  const stranger = Object.keys(values ?? {}).find((label) => !Object.hasOwn(question.criteria, label))
  if (stranger !== undefined) return `has a value for "${stranger}", which is not one of its labels`
  const isOnScale = (value: unknown): boolean => typeof value === "number" && value >= lowest && value <= highest
  const lacking = labelsOf(question).find((label) => !isOnScale(values?.[label]))
  return lacking && `needs a value from ${lowest} to ${highest} for the label "${lacking}"`
}

const faultOfDimensions = (dimensions: Readonly<Record<string, AnyDimension>>): string | undefined => {
  for (const [name, dimension] of Object.entries(dimensions)) {
    const fault = name === "overall" ? "has the name of the combined score" : faultOfDimension(dimension)
    if (fault !== undefined) return `Dimension "${name}" ${fault}.`
  }
  const total = sumAll(Object.values(dimensions).map(({ weight = 1 }) => weight))
  if (total === 0) return "Every weight is 0: at least one must be above it."
  return Number.isFinite(total) ? undefined : "The weights are too large to add up."
}

/** Drops the error of floating point, so that a score of 0.7 meets a rule for 0.7. */
const tidy = (value: number): number => Number(value.toPrecision(12))

const measure = (dimension: AnyDimension, answer: Answer): { readonly score: number; readonly merit: number } => {
  const { lowerIsBetter, question, scale: [lowest, highest] = [0, 1], values } = dimension
  const labels = labelsOf(question)
  const placeOf = (index: number): number =>
    values ? (values[labels[index]!]! - lowest) / (highest - lowest) : index / (labels.length - 1)
  const place = Math.min(1, sumAll(probabilitiesOf(answer).map((probability, index) => probability * placeOf(index))))
  return { score: tidy(lowest + place * (highest - lowest)), merit: tidy(lowerIsBetter ? 1 - place : place) }
}

/**
 * Makes a rubric. Every number in a grade is an expectation over the judge's probabilities: the model writes none, and
 * sees no weight, scale or threshold. Throws on a mistake, such as a negative weight or weights that are all 0.
 */
export const rubric = <const Q extends QuestionMap>(options: RubricOptions<Q>): Rubric<Q> => {
  const { by = "mean" } = options
  const dimensions = options.dimensions as Readonly<Record<string, AnyDimension>>
  const questions = Record.map(dimensions, ({ question }) => question)
  const fault = faultOfQuestions(questions) ?? faultOfDimensions(dimensions) ??
    faultOfOneOf("by", by, ["mean", "min", "max"])
  if (fault !== undefined) throw new Error(`rubric: ${fault}`)
  const weightOf = (name: string): number => dimensions[name]!.weight ?? 1

  const grade = (answers: Answers): Grade => {
    const measures = Record.map(dimensions, (dimension, name) => measure(dimension, answers[name]!))
    const overall = combine(
      Record.collect(measures, (name, { merit }) => ({ answer: merit, weight: weightOf(name) })),
      by
    )
    const labels = Object.keys(dimensions).flatMap((name) => {
      const answer: Answer = answers[name]!
      return answer.type === "choice" ? [[name, answer.choice] as const] : []
    })
    return {
      scores: { overall: tidy(overall), ...Record.map(measures, ({ score }) => score) },
      merits: Record.map(measures, ({ merit }) => merit),
      labels: Object.fromEntries(labels)
    }
  }

  const made: Rubric = {
    scores: ["overall", ...Object.keys(dimensions)],
    questions,
    grade,
    judge: (request) =>
      Effect.map(
        evaluate<unknown, QuestionMap>({ ...request, questions }),
        (evaluation) => ({ ...grade(evaluation.answers), ...evaluation })
      ),
    advice: ({ merits }, below) => {
      const shortfall = (name: string): number => weightOf(name) * (below - merits[name]!)
      return Object.keys(dimensions).filter((name) => shortfall(name) > 0).sort((a, b) => shortfall(b) - shortfall(a))
        .flatMap((name) => dimensions[name]!.advice ?? [])
    }
  }
  return made as unknown as Rubric<Q>
}
