import { choice, noul, score } from "decigraph"
import { rubric, supervise } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import { findExemplars } from "../exemplars.ts"
import { readRows } from "../prompts.ts"
import { draft } from "./graph.ts"

const about = ["message"] as const

/** What makes a whole message good. judge.jsonl teaches the last two, which the embedded model misses without it. */
const quality = rubric({
  dimensions: {
    stated: { question: noul("Is the claim stated in the message?"), weight: 3 },
    courtesy: {
      question: score("How courteous is the message?", ["Rude", "Neutral", "Courteous"], { about }),
      scale: [1, 5]
    },
    form: {
      question: choice(
        "What is the text?",
        { message: "A message to a reader", other: "Notes, a template or a prompt" },
        { about }
      ),
      values: { message: 1, other: 0 }
    }
  }
})

/** The overall score below which a message is not good enough. */
export const goodFrom = 0.65

const isFirstTry = { field: "retries", op: "==", value: 0 } as const
const hasOtherDetails = { field: "output.keepsDetails", op: "==", value: false } as const
const toPerson = { action: "escalate", to: "person" } as const

/** A poor draft is redone with good messages from memory. An alert, or one still very poor, goes to a person. */
export const supervisedDraft = supervise(draft, {
  watch: "end",
  judge: {
    rubric: quality,
    facts: ({ output, state }) =>
      output && "text" in output ? { message: output.text, claim: state.job!.fields.fact } : undefined,
    examples: readRows("judge.jsonl", Schema.JsonObject)
  },
  checkpoints: ["begin"],
  contextIn: "exemplars",
  fetch: ({ state }) => findExemplars(state.job!.fields),
  policy: {
    branches: [
      {
        name: "low quality",
        when: [{ score: "overall", op: "<", value: goodFrom }, isFirstTry],
        outcome: { action: "reset", to: "begin", fetch: true }
      },
      { name: "details differ", when: [hasOtherDetails, isFirstTry], outcome: { action: "reset", to: "begin" } },
      { name: "details still differ", when: [hasOtherDetails], outcome: toPerson },
      { name: "still poor", when: [{ score: "overall", op: "<", value: 0.45 }], outcome: toPerson },
      {
        // The judge can miss a lost instruction, which in an alert is dangerous.
        name: "an alert",
        when: [
          { field: "state.job.author.voice", op: "==", value: "urgent" },
          { field: "output.text", op: "!=", value: null }
        ],
        outcome: toPerson
      }
    ],
    default: { action: "accept" }
  },
  maxRetries: 1
})
