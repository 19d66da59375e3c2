import { EvaluatorError, hashOf, labelsOf, Progress } from "decigraph"
import { Head } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { LRUCache } from "lru-cache"
import { hash } from "node:crypto"
import { join } from "node:path"
import { factsText } from "../readout/index.ts"
import type { Asked } from "../readout/prompts.ts"
import { ask, type Opinion, requireReadable } from "./ask.ts"
import { readIfPresent, writeWhole } from "./cache.ts"
import { labelFeaturesOf } from "./embedder.ts"
import type { LabelledRow, Lesson } from "./lesson.ts"
import type { Models } from "./Models.ts"
import { once } from "./once.ts"
import { markUsed, removeUnusedFiles } from "./unused.ts"

/** A head learns from the matcher's features, which keep more of a text's phrasing than its embedding does. */
interface HeadModels extends Models {
  readonly features: Models["embed"]
}

/** The reader sees a sample of the rows: this many tokens' worth, a few seconds' work, but never too few to judge by. */
const sample = { tokens: 5000, leastRows: 32 }

/** With this many rows, the sample is too small a part of them to improve on a head that works. */
const manyRows = 200

/** Whether the embedding alone has left the reader nothing to add. Among many rows, half the loss of a guess will do. */
const isSolved = ({ taught, validation: { logLoss, rows } }: Head.Head): boolean =>
  rows >= sample.leastRows && logLoss < (rows >= manyRows ? Math.log(taught.length) / 2 : 0.1)

/** Row indexes that take turns between the labels, so that any first part is balanced. A file's order plays no part. */
const balancedOrder = (rows: ReadonlyArray<LabelledRow>): Array<number> => {
  const shuffled = rows.map(({ facts, label }, index) => ({ index, label, key: hashOf(facts) }))
    .sort((a, b) => a.key < b.key ? -1 : 1)
  return [...Map.groupBy(shuffled, ({ label }) => label).values()]
    .flatMap((group) => group.map(({ index }, turn) => ({ index, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ index }) => index)
}

const naming = (row: LabelledRow) => ({ message, reason }: EvaluatorError): EvaluatorError =>
  new EvaluatorError({
    reason,
    message: `${row.name}: ${message}`,
    part: reason === "TooLong" || reason === "UnsupportedText" ? "examples" : undefined
  })

const fitLesson = Effect.fnUntraced(
  function*(models: HeadModels, { question, rows }: Lesson, task: string): Effect.fn.Return<Head.Head, EvaluatorError> {
    const progress = yield* Progress
    // Embedding the rows is the first half of the bar, and reading the sample the second.
    const report = (done: number): void => progress({ task, done: Math.floor(done), total: rows.length, unit: "rows" })
    const labelCount = labelsOf(question).length
    const examples: Array<Head.Example> = []
    for (const row of rows) {
      const [embedding] = yield* requireReadable({ facts: row.facts, question }).pipe(
        Effect.andThen(models.features([factsText(row.facts, question)])),
        Effect.mapError(naming(row))
      )
      report(examples.push({ label: row.label, facts: row.facts, embedding: embedding! }) / 2)
    }
    const draft = Head.draft(examples, labelCount, yield* labelFeaturesOf(models.features, question))
    const readings: Array<Opinion | undefined> = rows.map(() => undefined)
    if (!isSolved(draft.head)) {
      let tokens = 0
      for (const [count, index] of balancedOrder(rows).entries()) {
        const share = Math.max(count / rows.length, Math.min(tokens / sample.tokens, count / sample.leastRows))
        if (share >= 1) break
        report(rows.length * (1 + share) / 2)
        const row = rows[index]!
        const reading = yield* Effect.mapError(ask(models, { facts: row.facts, question }), naming(row))
        readings[index] = reading
        tokens += reading.tokens
      }
    }
    const head = draft.finish(readings)
    report(rows.length)
    return head
  }
)

const decodeHead = Schema.decodeUnknownOption(Schema.fromJsonString(Head.Head))

/** Gives a lesson's head. `task` is what its progress is called, should it need fitting. */
export type Heads = (lesson: Lesson, task: string) => Effect.Effect<Head.Head, EvaluatorError>

/** Keeps heads in `folder`, and the recent ones in memory. `identity` names the models that they are fitted on. */
export const makeHeads = (models: HeadModels, identity: string, folder: string): Heads => {
  const recent = new LRUCache<string, Effect.Effect<Head.Head, EvaluatorError>>({ max: 32 })
  return (lesson, task) => {
    const taught = lesson.rows.map(({ facts, label }) => [facts, label])
    // This runs on every request, and Node's own hash is many times faster than `hashOf`.
    const key = hash("sha256", JSON.stringify([identity, sample, manyRows, lesson.question, taught]))
    const path = join(folder, `${key}.json`)
    const head = recent.get(key) ?? once(Effect.gen(function*() {
      const kept = decodeHead(yield* readIfPresent(path))
      if (Option.isSome(kept)) return yield* Effect.as(markUsed(path), kept.value)
      const fitted = yield* fitLesson(models, lesson, task)
      // With a read-only cache, each process fits anew.
      yield* Effect.ignore(writeWhole(path, JSON.stringify(fitted)))
      yield* removeUnusedFiles(folder)
      return fitted
    }))
    recent.set(key, head)
    return head
  }
}

/**
 * Answers a taught question. The head sees what it was fitted on: the examples' fields, and no guidance, which may
 * differ from one request to the next. Where the examples say too little, the reader is asked the whole question.
 */
export const askHead = Effect.fnUntraced(function*(
  models: HeadModels,
  head: Head.Head,
  { facts, question }: Lesson,
  asked: Asked
): Effect.fn.Return<Omit<Opinion, "hidden">, EvaluatorError> {
  const text = factsText(facts, question)
  const embedding = (yield* models.features([text]))[0]!
  const reading = Head.needsReading(head) ? yield* ask(models, { facts, question }) : undefined
  const isSameRead = reading !== undefined && asked.guidance === undefined && text === factsText(asked.facts, question)
  const needsMore = Head.needsSecondOpinion(head, embedding)
  const second = needsMore && !isSameRead ? yield* ask(models, asked) : undefined
  return {
    probabilities: Head.predict(head, { embedding, facts, reading }, (second ?? reading)?.probabilities),
    tokens: (reading?.tokens ?? 0) + (second?.tokens ?? 0)
  }
})
