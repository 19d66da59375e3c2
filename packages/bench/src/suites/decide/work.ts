import { choice, noul, type QuestionMap, score } from "decigraph"
import * as Struct from "effect/Struct"
import { router } from "../../../../../examples/hotel/questions/router.ts"
import { shuffled } from "../../sampling.ts"
import type { Bench } from "../../suite.ts"
import { bankingCases } from "../learn/learning.ts"
import type { Article } from "../patterns/xquad.ts"
import { type Case, publicSets } from "../quality/cases.ts"
import type { Peer, Request } from "./peer.ts"

/** One kind of request to race on. */
export interface Work {
  /** Its name in `DECIDE_PARTS`. */
  readonly part: string
  readonly name: string
  /** How many times as fast as the peer the embedded model should be. */
  readonly target: number
  /** The same for a learned head, where one runs too. */
  readonly learnedTarget?: number
  /** How many requests are timed without `--full`. */
  readonly rows: number
  /** In a seeded order. No two have the same facts. */
  readonly requests: (bench: Bench, peer: Peer) => ReadonlyArray<Request>
}

const distinct = (cases: ReadonlyArray<Pick<Case, "facts" | "question">>): ReadonlyArray<Request> =>
  shuffled([...new Map(cases.map((one) => [JSON.stringify(one.facts), one])).values()])
    .map(({ facts, question }) => ({ facts, questions: { question } }))

const fromSet = (wanted: string): Work["requests"] => (bench) =>
  distinct(publicSets.find(({ name }) => name === wanted)!.cases(bench, "report", 300))

const { intent } = router.questions

/** The hotel's router, without the three labels that only answer an open question. */
const tenIntents = { ...intent, criteria: Struct.omit(intent.criteria, ["any", "yes", "no"]) }

const sixQuestions: QuestionMap = {
  person: noul("Does the text name a person?"),
  year: noul("Does the text mention a year?"),
  dispute: noul("Does the text describe a dispute?"),
  field: choice("What is the text about?", { history: null, science: null, places: null, culture: null }),
  period: choice("When is it mainly set?", { ancient: null, medieval: null, modern: null }),
  difficulty: score("How hard is it to read?", ["easy", "moderate", "hard"])
}

/** The first words of a text that come to `length` tokens; nothing if it is shorter. */
const opening = (text: string, length: number, { tokenCount }: Peer): string | undefined => {
  const words = text.split(" ")
  let tokens = 0
  const last = words.findIndex((word) => (tokens += tokenCount(` ${word}`)) >= length)
  return last < 0 ? undefined : words.slice(0, last + 1).join(" ")
}

/** The rows of the race. */
export const works: ReadonlyArray<Work> = [
  { part: "noul", name: "noul, short message", target: 10, rows: 21, requests: fromSet("NLU++ hotels") },
  { part: "score", name: "score, short review", target: 10, rows: 21, requests: fromSet("Review scores") },
  {
    part: "router",
    name: "router, 10 labels",
    target: 10,
    rows: 21,
    requests: ({ rows }) =>
      distinct(
        rows<{ text: string }>("nlupp_hotels/all.jsonl")
          .map(({ text }) => ({ facts: { message: text }, question: tenIntents }))
      )
  },
  { part: "boolq", name: "noul, BoolQ passage", target: 6, rows: 21, requests: fromSet("BoolQ") },
  {
    part: "banking",
    name: "77 labels",
    target: 50,
    learnedTarget: 500,
    rows: 9,
    requests: (bench) => distinct(bankingCases(bench, "test"))
  },
  {
    part: "six",
    name: "six questions, 800 tokens",
    target: 1,
    rows: 5,
    requests: ({ rows }, peer) =>
      shuffled(rows<Article>("xquad_en/articles.jsonl"))
        .flatMap(({ paragraphs }) => opening(paragraphs.join(" "), 800, peer) ?? [])
        .map((text) => ({ facts: { text }, questions: sixQuestions }))
  }
]
