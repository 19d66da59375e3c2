import { descend } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import { sample } from "../../sampling.ts"
import type { Suite } from "../../suite.ts"
import { compare, pickOnce, pointsAhead, spaced, type Way } from "./compare.ts"

interface Row {
  readonly text: string
  readonly label: string
}

interface Topic {
  readonly name: string
  readonly topics?: ReadonlyArray<Topic>
}

const question = "What is the message about?"

/** Descent against one choice among all of CLINC150's intents. */
export const benchDescend: Suite = Effect.fnUntraced(function*(bench) {
  const domains = Object.entries(bench.json<{ domains: Record<string, Array<string>> }>("clinc150/labels.json").domains)
  const root: Topic = {
    name: "all",
    topics: domains.map(([name, intents]) => ({ name, topics: intents.map((intent) => ({ name: intent })) }))
  }
  const leaves = domains.flatMap(([domain, intents]) => intents.map((intent) => ({ domain, intent })))
  const inScope = bench.rows<Row>("clinc150/test.jsonl").filter(({ label }) => label !== "oos")
  const rows = sample(inScope, bench.full ? 1500 : 150)

  const flat = (describe: (leaf: typeof leaves[number]) => string): Way<Row> => ({ label, text }) =>
    Effect.map(pickOnce({ message: text }, question, leaves, describe), ({ intent }) => [intent === label])

  const measured = yield* compare(bench, {
    name: "descend",
    rows,
    timedRows: 20,
    warmUp: rows.at(-1)!,
    ways: {
      flat: flat(({ intent }) => spaced(intent)),
      // Tells how much of a gain comes from the domains' names alone.
      "flat with domains": flat(({ domain, intent }) => spaced(`${domain}: ${intent}`)),
      descent: ({ label, text }) =>
        descend({
          facts: { message: text },
          question,
          root,
          children: ({ topics }) => topics,
          describe: ({ name }) => spaced(name),
          // Like the flat choice, it must always name an intent.
          atLeast: 0,
          maxDepth: 2,
          beam: 2,
          preview: 15
        }).pipe(Effect.map(({ node }) => [node.name === label]))
    }
  })
  bench.report("descend: points ahead of flat", pointsAhead(measured.descent, measured.flat), { atLeast: 0 })
})
