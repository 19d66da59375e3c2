import { among } from "decigraph"
import { cascade } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import { sample, shuffled } from "../../sampling.ts"
import type { Suite } from "../../suite.ts"
import { compare, pickOnce, pointsAhead, type Way } from "./compare.ts"
import { reportedXquad, type XquadQuestion } from "./xquad.ts"

type Row = XquadQuestion & { readonly candidates: ReadonlyArray<string> }

const small = "local:google/flan-t5-small"

const alone = (model?: string): Way<Row> => ({ answer, candidates, passage, question }) =>
  Effect.map(pickOnce({ passage }, question, candidates, String, model), (picked) => [picked === answer])

/** A small reader and then the default model, against each alone, on picking an answer among its passage's others. */
export const benchCascade: Suite = Effect.fnUntraced(function*(bench) {
  const { questions } = reportedXquad(bench)
  const byPassage = Map.groupBy(questions, ({ passage }) => passage)
  const all = questions.map((question, index): Row => ({
    ...question,
    candidates: shuffled([...new Set(byPassage.get(question.passage)!.map(({ answer }) => answer))], index)
  }))
  const rows = sample(all.filter(({ candidates }) => candidates.length >= 2), bench.full ? Infinity : 150)

  const measured = yield* compare(bench, {
    name: "cascade",
    rows,
    // Its time rests on how many rows go on to the second stage, which a few rows tell badly.
    timedRows: bench.full ? 150 : 50,
    warmUp: rows.at(-1)!,
    ways: {
      small: alone(small),
      default: alone(),
      both: ({ answer, candidates, passage, question }) =>
        cascade({
          facts: { passage },
          question: among(question, candidates, String),
          // No `keep`: the small reader ranks the right answer last too often.
          stages: [{ model: small, atLeast: 0.7 }, { atLeast: 0 }]
        }).pipe(Effect.map((cascaded) => [cascaded.answer?.item === answer]))
    }
  })
  bench.report("cascade: share of the default's time", measured.both.ms / measured.default.ms, { atMost: 0.5 })
  bench.report("cascade: points ahead of the default", pointsAhead(measured.both, measured.default), { atLeast: -1 })
})
