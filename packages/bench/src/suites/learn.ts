import { Embedder, evaluate } from "decigraph"
import { layerLearning } from "decigraph/node"
import { Learned } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { balancedSample, sample } from "../sampling.ts"
import { mean, median } from "../statistics.ts"
import type { Bench, Suite } from "../suite.ts"
import { timed } from "../timing.ts"
import { bankingCases, layerRemembering, learnCases, measure } from "./learn/learning.ts"
import { type Case, intentCases, publicSets } from "./quality/cases.ts"

const seeds = [1, 2, 3, 4, 5]

/** Learns from each of five draws, and reports the means on the test cases. */
const fewLabels = Effect.fnUntraced(function*(
  { report }: Bench,
  name: string,
  draw: (seed: number) => ReadonlyArray<Case>,
  test: ReadonlyArray<Case>,
  targets: { readonly accuracy: number; readonly ece?: number }
) {
  const results = yield* Effect.forEach(
    seeds,
    (seed) => Effect.flatMap(learnCases(draw(seed)), (file) => Effect.provide(measure(test), Learned.layer(file)))
  )
  report(`${name}: accuracy`, mean(results.map(({ accuracy }) => accuracy)), { atLeast: targets.accuracy })
  report(`${name}: ECE`, mean(results.map(({ ece }) => ece)), targets.ece ? { atMost: targets.ece } : undefined)
  report(`${name}: share handed on`, mean(results.map(({ handedOn }) => handedOn)))
}, Effect.provide(layerRemembering))

/** 32 rows at random from the part that `quality` steers on, tested on the part that it reports. */
const judgements = (name: string, accuracy: number) => (bench: Bench) => {
  const { cases } = publicSets.find((set) => set.name === name)!
  const pool = cases(bench, "steer", 300)
  const test = cases(bench, "report", bench.full ? 1000 : 300)
  return fewLabels(bench, `${name}, 32 labels`, (seed) => sample(pool, 32, seed), test, { accuracy })
}

const intents = (
  bench: Bench,
  name: string,
  pool: ReadonlyArray<Case>,
  test: ReadonlyArray<Case>,
  accuracy: number
) => {
  const count = 16 * new Set(pool.map(({ label }) => label)).size
  const draw = (seed: number): ReadonlyArray<Case> => balancedSample(pool, count, ({ label }) => label, seed)
  return fewLabels(bench, `${name}, 16 labels a class`, draw, test, { accuracy, ece: 0.03 })
}

const timedRows = 100

/** There is only one draw of all the rows. Its time includes loading the models, embedding and asking. */
const allOfBanking = Effect.fnUntraced(function*(bench: Bench) {
  const { report } = bench
  const name = "Banking77, all labels"
  const { ms, value: file } = yield* timed(learnCases(bankingCases(bench, "train")))
  report(`${name}: seconds to fit`, ms / 1000, { atMost: 120 })
  report(`${name}: peak memory, GB`, process.resourceUsage().maxRSS * 1024 / 1e9, { atMost: 2 })
  report(`${name}: file, MB`, JSON.stringify(file).length / 1e6)

  const test = sample(bankingCases(bench, "test"), Infinity)
  const embedder = yield* Embedder
  yield* Effect.gen(function*() {
    const times = yield* Effect.forEach(test.slice(0, timedRows), ({ facts, question }) =>
      Effect.all({
        answer: timed(evaluate({ facts, questions: { question } })),
        embedding: timed(embedder.embed([facts.message as string]))
      }))
    report(`${name}: ms an answer`, median(times.map(({ answer }) => answer.ms)))
    report(`${name}: ms an embedding`, median(times.map(({ embedding }) => embedding.ms)))
    const { accuracy, ece, handedOn } = yield* measure(test)
    report(`${name}: accuracy`, accuracy, { atLeast: 0.935 })
    report(`${name}: ECE`, ece)
    report(`${name}: share handed on`, handedOn)
  }).pipe(Effect.provide(Learned.layer(file)))
}, Effect.provide(layerLearning()))

const clincCases = (bench: Bench, split: string): ReadonlyArray<Case> =>
  intentCases(bench, `clinc150/${split}.jsonl`, "What is the user's intent?")

/** The large fit is first, so that the peak of memory is its own. */
const parts = {
  all: allOfBanking,
  banking: (bench: Bench) =>
    intents(bench, "Banking77", bankingCases(bench, "train"), bankingCases(bench, "test"), 0.9),
  clinc: (bench: Bench) => intents(bench, "CLINC150", clincCases(bench, "train"), clincCases(bench, "test"), 0.935),
  begin: judgements("BEGIN", 0.88),
  reviews: judgements("Review scores", 0.68)
}

/** How well `Learned.fit` does with few labels, and with many. `LEARN_PARTS=all,clinc` runs only those parts. */
const suite: Suite = Effect.fnUntraced(function*(bench) {
  const wanted = process.env.LEARN_PARTS?.split(",")
  for (const [name, part] of Object.entries(parts)) if (wanted?.includes(name) ?? true) yield* part(bench)
})

export default suite
