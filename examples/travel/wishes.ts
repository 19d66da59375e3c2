import { type Answers, evaluate, type Evaluator, type EvaluatorError, type QuestionMap } from "decigraph"
import { readExamples, readGuidance } from "decigraph/node"
import * as Effect from "effect/Effect"

const prompt = (file: string): URL => new URL(`../../prompts/travel/${file}`, import.meta.url)

const guidance = readGuidance(prompt("wishes.md"))
const examples = readExamples(prompt("wishes.jsonl"))

/** Asks the same questions about each wish. Every call is a decision in the ledger. */
export const askOfEach = <const Q extends QuestionMap<never>>(
  wishes: ReadonlyArray<string>,
  questions: Q
): Effect.Effect<ReadonlyArray<Answers<Q>>, EvaluatorError, Evaluator> =>
  Effect.forEach(
    wishes,
    (wish) => Effect.map(evaluate({ facts: wish, questions, guidance, examples }), ({ answers }) => answers)
  )
