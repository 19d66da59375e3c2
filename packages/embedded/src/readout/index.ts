import { type ChoiceQuestion, type EvaluatorError, hashOf } from "decigraph"
import { softmax } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import type { Models } from "../internal/Models.ts"
import { matchLabels, shortlistOf } from "./matcher.ts"
import { endingOnSubject } from "./order.ts"
import * as Prompts from "./prompts.ts"
import { adapted, type Settings, untrained } from "./settings.ts"
import { factsText } from "./text.ts"

export { factsText }

/** Raise this with any change to the prompts or to how weights are combined. */
const revision = 4

/** Changes whenever the readout could give another answer. */
export const readoutVersion: string = hashOf([revision, adapted, untrained])

type Weights = Effect.Effect<ReadonlyArray<number>, EvaluatorError>

const read = (models: Models, { answers, text }: Prompts.Prompt): Weights =>
  Effect.map(models.read(text, answers), ({ logits }) => logits)

/** With no adapter, a label's text is scored whole, less half of what it scores on no facts: short texts would win. */
const readUntrained = Effect.fnUntraced(
  function*(models: Models, asked: Prompts.Asked<ChoiceQuestion>, listed: ReadonlyArray<string>) {
    const prior = yield* models.score(Prompts.untrainedChoicePrompt({ ...asked, facts: {} }, listed).text, listed)
    const { logits } = yield* models.score(Prompts.untrainedChoicePrompt(asked, listed).text, listed)
    return logits.map((logit, index) => logit - prior.logits[index]! / 2)
  }
)

/**
 * Whether the reader should see every label. The matcher is a good guide to a short message, where wordy labels would
 * be most of the read. It is a poor one to a passage, and it sees no guidance.
 */
const listsAll = (
  { facts, guidance, question }: Prompts.Asked,
  texts: ReadonlyArray<string>,
  settings: Settings
): boolean => {
  if (texts.length > settings.listsAllUpTo) return false
  const isWordy = texts.join("").length > Math.max(settings.wordyLabels, factsText(facts, question).length)
  return !isWordy || Boolean(guidance) || texts.length <= settings.shortlist + 1
}

const choiceLogits = Effect.fnUntraced(
  function*(models: Models, asked: Prompts.Asked<ChoiceQuestion>, settings: Settings) {
    const { blend, shortlist, temperature } = settings
    const texts = Prompts.labelTexts(asked.question)
    const readListed = (listed: ReadonlyArray<string>): Weights =>
      models.isAdapted ? read(models, Prompts.choicePrompt(asked, listed)) : readUntrained(models, asked, listed)
    if (listsAll(asked, texts, settings)) return (yield* readListed(texts)).map((logit) => logit / temperature.choice)

    const matched = yield* matchLabels(models, asked)
    const listed = shortlistOf(asked.question, matched, shortlist)
    const logits = yield* readListed(listed.map((index) => texts[index]!))
    // A label that the reader never saw counts as the one that it liked least.
    const tail = Math.min(...logits)
    return matched.map((logprob, at) => blend.reader * (logits[listed.indexOf(at)] ?? tail) + blend.matcher * logprob)
  }
)

const logitsOf = (models: Models, asked: Prompts.Asked, settings: Settings): Weights => {
  const { question } = asked
  const tempered = (prompt: Prompts.Prompt): Weights =>
    Effect.map(read(models, prompt), (logits) => logits.map((logit) => logit / settings.temperature[question.type]))
  switch (question.type) {
    case "choice":
      return choiceLogits(models, { ...asked, question }, settings)
    case "noul":
      return tempered((models.isAdapted ? Prompts.noulPrompt : Prompts.untrainedNoulPrompt)({ ...asked, question }))
    case "score":
      return tempered(Prompts.scorePrompt({ ...asked, question }))
  }
}

/** The probability of each of a question's labels, in the order of `labelsOf`. The last read is the one of the facts. */
export const weighQuestion = (
  models: Models,
  asked: Prompts.Asked,
  settings: Settings = models.isAdapted ? adapted : untrained
): Weights =>
  Effect.map(Effect.suspend(() => logitsOf(models, { ...asked, facts: endingOnSubject(asked) }, settings)), softmax)
