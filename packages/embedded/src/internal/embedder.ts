import type { EmbedderService, EvaluatorError, Question } from "decigraph"
import { dot } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { factsText } from "../readout/index.ts"
import { described, labelTexts } from "../readout/prompts.ts"
import type { HubOptions } from "./hub.ts"
import { makeMatcher, matcherIdentity } from "./matcher.ts"
import type { Models } from "./Models.ts"
import type { ThreadOptions } from "./sharedThread.ts"

const textsOfLabels = (question: Question): ReadonlyArray<string> => {
  switch (question.type) {
    case "choice":
      return labelTexts(question)
    case "noul":
      return [described(question.criteria?.false) || "no", described(question.criteria?.true) || "yes"]
    case "score":
      return question.criteria.map(described)
  }
}

/** The features of each label's text. The texts of a noul or a score are judgements of a row, and read like none. */
export const labelFeaturesOf = (
  features: Models["embed"],
  question: Question
): Effect.Effect<ReadonlyArray<Float32Array> | undefined, EvaluatorError> =>
  question.type === "choice" ? features(labelTexts(question)) : Effect.undefined

/** Makes the matcher as an embedder. It loads on first use, and never needs the reader. */
export const makeEmbedder = (options: HubOptions & ThreadOptions = {}): EmbedderService => {
  const embed = makeMatcher(options)
  const features = makeMatcher(options, "features")
  return {
    identity: matcherIdentity,
    embed,
    features: (facts, question) => Effect.map(features([factsText(facts, question)]), ([vector]) => vector!),
    labelFeatures: (question) => labelFeaturesOf(features, question),
    closeness: (facts, question) =>
      Effect.map(
        embed([factsText(facts, question), ...textsOfLabels(question)]),
        ([vector, ...labels]) => labels.map((label) => dot(label, vector!))
      )
  }
}
