import { labelsOf, type QuestionMap } from "decigraph"
import { cacheFolder } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { hash } from "node:crypto"
import { closeSync, constants, mkdirSync, openSync, readSync, rmSync, writeSync } from "node:fs"
import { dirname, join } from "node:path"

/** A row's answers: for each question in order, the probability of each label. */
export interface RowAnswers {
  readonly probabilities: ReadonlyArray<ReadonlyArray<number>>
  /** Read and written, or `NaN` if the model does not say. */
  readonly tokens: number
}

/** The answers of a job that has not completed. */
interface KeptAnswers {
  /** What was kept at this place among the rows, if it was for the very same facts. */
  readonly get: (index: number, facts: unknown) => RowAnswers | undefined
  readonly set: (index: number, facts: unknown, answers: RowAnswers) => void
  /** Call it when the job has completed. */
  readonly discard: Effect.Effect<void>
}

const sealBytes = 32

/** Ties numbers to the facts that they answer. A slot that is empty, half written or another row's has a wrong seal. */
const sealOf = (facts: unknown, numbers: Buffer): Buffer =>
  hash("sha256", Buffer.concat([numbers, Buffer.from(JSON.stringify(facts))]), "buffer")

/**
 * Keeps answers in a file in the cache, with a slot of fixed size for each row, so that none is held in memory and no
 * fact is written down. `job` must name all but the facts that shapes an answer.
 */
export const keepAnswers = Effect.fnUntraced(
  function*(job: string, questions: QuestionMap): Effect.fn.Return<KeptAnswers, Error, Scope.Scope> {
    const path = join(cacheFolder(), "evaluations", job)
    const file = yield* Effect.acquireRelease(
      Effect.try({
        try: () => {
          mkdirSync(dirname(path), { recursive: true })
          return openSync(path, constants.O_RDWR | constants.O_CREAT, 0o600)
        },
        catch: (cause) => new Error(`Answers cannot be kept: ${(cause as Error).message}. Set DECIGRAPH_CACHE.`)
      }),
      (opened) => Effect.sync(() => closeSync(opened))
    )
    const widths = Object.values(questions).map((question) => labelsOf(question).length)
    const numbers = new Float64Array(widths.reduce((sum, width) => sum + width, 1))
    const bytes = Buffer.from(numbers.buffer)
    const slot = Buffer.alloc(bytes.length + sealBytes)
    return {
      get: (index, facts) => {
        if (readSync(file, slot, 0, slot.length, index * slot.length) < slot.length) return undefined
        slot.copy(bytes)
        if (!sealOf(facts, bytes).equals(slot.subarray(bytes.length))) return undefined
        const [tokens, ...rest] = numbers
        return { tokens: tokens!, probabilities: widths.map((width) => rest.splice(0, width)) }
      },
      set: (index, facts, { probabilities, tokens }) => {
        numbers.set([tokens, ...probabilities.flat()])
        writeSync(file, Buffer.concat([bytes, sealOf(facts, bytes)]), 0, slot.length, index * slot.length)
      },
      discard: Effect.sync(() => rmSync(path, { force: true }))
    }
  }
)
