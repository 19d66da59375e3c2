import { evaluate, noul, type NoulQuestion } from "decigraph"
import { bisect } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import { sample } from "../../sampling.ts"
import type { Suite } from "../../suite.ts"
import { compare, pointsAhead } from "./compare.ts"
import { reportedXquad } from "./xquad.ts"

interface Row {
  readonly paragraphs: ReadonlyArray<string>
  readonly question: NoulQuestion<never>
  readonly passage: string
}

const articlesInText = 8

/** Bisection against asking about each of 40 paragraphs. */
export const benchBisect: Suite = Effect.fnUntraced(function*(bench) {
  const { articles, questions } = reportedXquad(bench)
  const rows = sample(questions, bench.full ? 100 : 12).map(({ article, passage, question }, index): Row => {
    const first = Math.floor(articles.findIndex(({ id }) => id === article) / articlesInText) * articlesInText
    const joined = articles.slice(first, first + articlesInText).flatMap(({ paragraphs }) => paragraphs)
    // Unturned, every cut would fall between two articles, which flatters a bisection.
    const turn = index * 7 % joined.length
    return {
      paragraphs: [...joined.slice(turn), ...joined.slice(0, turn)],
      question: noul(`Does the text mention the subject of "${question}"?`),
      passage
    }
  })

  const measured = yield* compare(bench, {
    name: "bisect",
    rows,
    timedRows: bench.full ? 20 : 5,
    warmUp: { ...rows[0]!, paragraphs: [rows[0]!.passage] },
    ways: {
      "every paragraph": ({ paragraphs, passage, question }) =>
        Effect.forEach(
          paragraphs,
          (facts) =>
            Effect.map(evaluate({ facts, questions: { holds: question } }), ({ answers }) => answers.holds.noul)
        )
          .pipe(Effect.map((nouls) => [paragraphs[nouls.indexOf(Math.max(...nouls))] === passage])),
      bisection: ({ paragraphs, passage, question }) =>
        bisect({
          input: paragraphs,
          facts: (part) => part.join("\n\n"),
          question,
          // A long part is told from its neighbours more surely than it is judged alone, so the beam does the pruning.
          atLeast: 0.05,
          beam: 2,
          size: 1,
          window: 5,
          concurrency: 1,
          maxEvaluations: paragraphs.length
        }).pipe(Effect.map(({ found }) => [found[0]?.value[0] === passage]))
    }
  })
  const { bisection, "every paragraph": plain } = measured
  bench.report("bisect: share of the reads", bisection.reads / plain.reads, { atMost: 0.5 })
  bench.report("bisect: points ahead of every paragraph", pointsAhead(bisection, plain), { atLeast: -3 })
})
