import { choice, type Json, type JsonObject, noul, type Question, score } from "decigraph"
import { readFileSync } from "node:fs"
import { balancedSample, sample } from "../../sampling.ts"
import type { Bench } from "../../suite.ts"

/** One question on one set of facts, and its right answer. */
export interface Case {
  readonly facts: JsonObject
  readonly guidance?: string | undefined
  readonly question: Question
  readonly label: Json
}

/** Settings are chosen on `steer`, and figures come from `report`. The two share no row. */
export type Part = "steer" | "report"

/** A public data set, as a user would ask about it. */
export interface PublicSet {
  readonly name: string
  /** The accuracy that the default model should reach. */
  readonly target: number
  readonly cases: (data: Pick<Bench, "rows" | "json">, part: Part, count: number) => ReadonlyArray<Case>
}

/** Model-labelled questions as application authors word them, in domains that the adapter was not trained on. */
export const everydayCases = (part: Part): ReadonlyArray<Case & { readonly kind: string }> =>
  readFileSync(new URL(`everyday/${part}.jsonl`, import.meta.url), "utf8").trim().split("\n")
    .map((line) => JSON.parse(line) as Case & { readonly kind: string })

/** A set with no split of its own gives a fixed quarter to steering. */
const partOf = (index: number): Part => index % 4 === 0 ? "steer" : "report"

const balanced = (cases: ReadonlyArray<Case>, count: number): ReadonlyArray<Case> =>
  balancedSample(cases, count, ({ label }) => label)

/** Every in-scope row of a file of intents, as a choice among the bare names of its labels. */
export const intentCases = ({ rows }: Pick<Bench, "rows">, file: string, instructions: string): ReadonlyArray<Case> => {
  const inScope = rows<{ text: string; label: string }>(file).filter(({ label }) => label !== "oos")
  const labels = [...new Set(inScope.map(({ label }) => label))].sort()
  const question = choice(instructions, Object.fromEntries(labels.map((label) => [label, null])))
  return inScope.map(({ label, text }) => ({ facts: { message: text }, question, label }))
}

const intents = (name: string, target: number, instructions: string, files: Record<Part, string>): PublicSet => ({
  name,
  target,
  cases: (data, part, count) => sample(intentCases(data, files[part], instructions), count)
})

/** The six public sets. Each question was worded once, and has no descriptions, examples or `about`. */
export const publicSets: ReadonlyArray<PublicSet> = [
  intents("Banking77", 0.68, "What is the customer asking about?", {
    steer: "banking77/train.jsonl",
    report: "banking77/test.jsonl"
  }),
  intents("CLINC150", 0.75, "What is the user's intent?", {
    steer: "clinc150/val.jsonl",
    report: "clinc150/test.jsonl"
  }),
  {
    name: "BoolQ",
    target: 0.77,
    cases: ({ rows }, part, count) =>
      balanced(
        rows<{ title: string; passage: string; question: string; label: boolean }>("boolq/dev.jsonl")
          .filter((_, index) => partOf(index) === part)
          .map(({ label, passage, question, title }) => ({
            facts: { title, passage },
            question: noul(`${question}?`),
            label
          })),
        count
      )
  },
  {
    name: "BEGIN",
    target: 0.82,
    cases: ({ rows }, part, count) =>
      balanced(
        rows<{ knowledge: string; message: string; response: string; label: string }>(
          `begin_wow/${part === "steer" ? "dev" : "test"}.jsonl`
        ).map(({ knowledge, label, message, response }) => ({
          facts: { knowledge, message, response },
          question: noul("Is everything in the response supported by the knowledge?"),
          label: label === "Fully attributable"
        })),
        count
      )
  },
  {
    name: "NLU++ hotels",
    target: 0.88,
    cases: ({ json, rows }, part, count) => {
      const asked = Object.entries(json<{ intents: Record<string, string> }>("nlupp_hotels/labels.json").intents)
      return balanced(
        rows<{ fold: number; text: string; labels: ReadonlyArray<string> }>("nlupp_hotels/all.jsonl")
          .filter(({ fold }) => partOf(fold) === part)
          .flatMap(({ labels, text }) =>
            asked.map(([intent, question]) => ({
              facts: { message: text },
              question: noul(question),
              label: labels.includes(intent)
            }))
          ),
        count
      )
    }
  },
  {
    name: "Review scores",
    target: 0.62,
    cases: ({ json, rows }, part, count) => {
      const question = score("What is the sentiment of the review?", json<Array<string>>("vader_reviews/labels.json"))
      const reviews = rows<{ review: number; text: string; label: number }>("vader_reviews/all.jsonl")
      return sample(reviews.filter(({ review }) => partOf(review) === part), count)
        .map(({ label, text }) => ({ facts: { review: text }, question, label }))
    }
  }
]

const generalGuidance = "You work inside an automated pipeline for a busy operations team. Read what you are given " +
  "with care, and judge only by what it says. People write informally and make typing mistakes, so go by the " +
  "meaning and not by single words. Stay impartial, and do not assume details that are missing."

const unrelatedFacts: ReadonlyArray<readonly [before: JsonObject, after: JsonObject]> = [
  [{ channel: "web chat", locale: "en-GB" }, { note: "The office is closed on Friday for painting." }],
  [{ session: { device: "Android phone", visits: 4 } }, { plan: "Standard", newsletter: true }],
  [{ banner: "Our summer photo contest ends soon!" }, { region: "North West", receivedAt: "2026-03-14 09:12" }],
  [{ userName: "M. Okafor", memberSince: 2021 }, { interests: ["cycling", "jazz", "gardening"] }]
]

/** A case with a paragraph of guidance and some facts that have no bearing on it. */
export const cluttered = (plain: Case, index: number): Case => {
  const [before, after] = unrelatedFacts[Math.floor(index / 2) % unrelatedFacts.length]!
  return { ...plain, guidance: generalGuidance, facts: { ...before, ...plain.facts, ...after } }
}
