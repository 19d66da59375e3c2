import type { TokenLogprob } from "decigraph"
import { sumAll } from "effect/Number"

/** What the first token of a reply says about the labels. */
export interface LabelMass {
  /** A probability for each label. They add up to 1, and none is 0. */
  readonly shares: ReadonlyArray<number>
  /** How much of the model's probability the listed labels held. */
  readonly mass: number
  /** The most probable token; undefined when there are no logprobs. */
  readonly top: string | undefined
}

/** Providers write this in place of a logprob that they did not measure. */
const placeholder = -9999

/** The least that is left for unlisted tokens, when rounding makes the listed ones add up to 1. */
const leastRemainder = 1e-9

/** "Ġ" and "▁" are how some servers show a token's leading space. */
const decorated = /^[\sĠ▁(*]*([a-z]+)[\s).:*]*$/i

const labelOfToken = (token: string, labels: ReadonlyArray<string>): number => {
  const word = decorated.exec(token)?.[1] ?? ""
  // The case of a letter matters: "a" is a word.
  return labels.findIndex((label) => label.length > 1 ? label.toLowerCase() === word.toLowerCase() : label === word)
}

/**
 * Adds up each label's spellings. A label that is not listed is unknown, not impossible: those share all that they
 * could hold, so that a short list never makes an answer look surer than it is.
 */
export const labelMassOf = (alternatives: ReadonlyArray<TokenLogprob>, labels: ReadonlyArray<string>): LabelMass => {
  const listed = alternatives
    .filter(({ logprob }) => Number.isFinite(logprob) && logprob > placeholder)
    .map(({ logprob, token }) => ({ token, probability: Math.exp(Math.max(-700, Math.min(0, logprob))) }))
    .sort((a, b) => b.probability - a.probability)
  const seen = labels.map(() => 0)
  for (const { probability, token } of listed) {
    const index = labelOfToken(token, labels)
    if (index >= 0) seen[index]! += probability
  }
  const remainder = Math.max(leastRemainder, 1 - sumAll(listed.map(({ probability }) => probability)))
  // Just under the least listed token, so that an unlisted label never wins a tie with it.
  const ceiling = 0.999 * (listed.at(-1)?.probability ?? 1)
  const unlisted = Math.min(ceiling, remainder / seen.filter((probability) => probability === 0).length)
  const weights = seen.map((probability) => probability || unlisted)
  const total = sumAll(weights)
  return { shares: weights.map((weight) => weight / total), mass: sumAll(seen), top: listed[0]?.token }
}
