import * as Arr from "effect/Array"
import { noulPrompt, type Prompt } from "../packages/embedded/src/readout/prompts.ts"
import { proseOf, sentence } from "../packages/embedded/src/readout/text.ts"
import { chance, pick } from "./draw.ts"
import type { Family, Row } from "./rows.ts"

/** In a grounding row, the first field is the source and the last is the claim. */
const claimOf = ([facts]: Row): string => proseOf(Object.values(facts).at(-1))

const wordsIn = (text: string): ReadonlyArray<string> => text.toLowerCase().match(/\w+/g) ?? []

/** Whether a claim has so few words of a source that it must be about something else. */
const isStray = (claim: string, source: string): boolean => {
  const [words, known] = [wordsIn(claim), new Set(wordsIn(source))]
  return words.filter((word) => known.has(word)).length < 0.3 * words.length
}

/**
 * A grounding family's first question, nearly always worded so that yes means supported: asked both ways equally often,
 * the two cancel out and the reader learns neither. The rows' errors are all subtle, so easy cases are added: a claim
 * quoted from the source, and one with a stray sentence.
 */
export const supportGroups = (
  { questions: [task], rows: all, supported }: Family
): ReadonlyArray<ReadonlyArray<Prompt & { readonly answer: number }>> => {
  if (supported === undefined || task?.type !== "noul" || !task.opposite?.length) return []
  const rows = all.filter(([, label]) => typeof label === "boolean")
  const [positive, negative] = supported ? [task.ask, task.opposite] : [task.opposite, task.ask]
  return Arr.chunksOf(rows, 2).map((pair) => {
    const isReversed = chance(0.12)
    const question = { type: "noul", instructions: pick(isReversed ? negative : positive) } as const
    const example = ([facts]: Row, isSupported: boolean, claim?: string) => ({
      ...noulPrompt({ facts: claim ? { ...facts, [Object.keys(facts).at(-1)!]: claim } : facts, question }),
      answer: Number(isSupported !== isReversed)
    })
    const written = pair.map((row) => example(row, row[1] === supported))
    const [row, stray] = [pair[0], claimOf(pick(rows.filter(([, label]) => label !== supported)))]
    const source = Object.values(row[0])[0]
    if (typeof source !== "string" || !isStray(stray, source)) return written
    const quoted = pick(source.split(/(?<=\p{Ll}{3}\.) /u))
    const wrong = pick([stray, `${sentence(quoted)} ${stray}`, `${sentence(stray)} ${quoted}`])
    return [...written, example(row, true, quoted), example(row, false, wrong)]
  })
}
