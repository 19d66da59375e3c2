// Runs the five patterns on a real model, within one budget: npm run -s example -- patterns [--model NAME]
import { choice, type Evaluator } from "decigraph"
import { layerEvaluator, readGuidance, runMain, Terminal } from "decigraph/node"
import { type Account, bisect, cascade, clarify, descend, drawTrace, verifyRepair } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import { parseArgs } from "node:util"
import { shop, terms } from "./inputs.ts"

const cap = 12

/** How a pattern ended, and what it came to in words. */
type Ending = Account & { readonly reason: string; readonly outcome: string }

interface Demo {
  readonly title: string
  readonly run: (maxEvaluations: number) => Effect.Effect<Ending, unknown, Evaluator>
}

const wish = "I need a waterproof shelter for two, to pitch in a field."

const findTheShelf: Demo = {
  title: `descend: ${wish}`,
  run: (maxEvaluations) =>
    descend({
      facts: { message: wish },
      question: "What should the customer buy?",
      root: shop,
      children: ({ aisles }) => aisles,
      describe: ({ name }) => name,
      atLeast: 0.4,
      maxDepth: 3,
      maxEvaluations
    }).pipe(Effect.map((descent) => ({ ...descent, outcome: descent.path.map(({ name }) => name).join(" > ") })))
}

const findTheClause: Demo = {
  title: "bisect: Which of the shop's terms is about refunds?",
  run: (maxEvaluations) =>
    bisect({
      input: terms,
      question: "Does the text mention refunds?",
      atLeast: 0.5,
      size: 100,
      beam: 1,
      maxEvaluations
    })
      .pipe(Effect.map((bisection) => ({ ...bisection, outcome: bisection.found[0]?.value ?? "nothing" })))
}

const team = choice("Which team should handle the message?", { billing: null, delivery: null, repairs: null })
const complaint = "I paid for express shipping, and the kettle is still not here."

const findTheTeam: Demo = {
  title: `cascade: ${complaint}`,
  run: (maxEvaluations) =>
    cascade({
      facts: { message: complaint },
      question: team,
      stages: [
        { atLeast: 0.95 },
        {
          atLeast: 0.6,
          keep: 2,
          criteria: { billing: "A wrong charge", delivery: "A parcel is late or lost", repairs: "A product is broken" },
          guidance: readGuidance(new URL("../../prompts/patterns/teams.md", import.meta.url))
        }
      ],
      maxEvaluations
    }).pipe(Effect.map((cascaded) => ({ ...cascaded, outcome: cascaded.answer?.choice ?? "nothing" })))
}

const vague = "Something is wrong with my order."

const askTheCustomer: Demo = {
  title: `clarify: ${vague}`,
  run: (maxEvaluations) =>
    clarify({
      facts: { message: vague },
      question: team,
      atLeast: 0.7,
      maxTurns: 1,
      // The customer's reply is fixed text. In a graph, `clarifyGraph` would wait for a real one.
      ask: () => Effect.succeed("You charged my card twice for it."),
      maxEvaluations
    }).pipe(Effect.map((clarified) => ({ ...clarified, outcome: clarified.answer?.choice ?? "nothing" })))
}

const order = "Send it to Leeds on Friday, please. I moved out of York on Monday."

const fillTheForm: Demo = {
  title: `verifyRepair: ${order}`,
  run: (maxEvaluations) =>
    verifyRepair({
      facts: { message: order },
      fields: {
        city: {
          question: "Where should it be sent?",
          candidates: ["York", "Leeds"],
          verify: (city) => `Should it be sent to ${city}?`
        },
        day: {
          question: "On which day should it come?",
          candidates: ["Monday", "Friday"],
          verify: (day) => `Should it come on ${day}?`
        }
      },
      // The pick is evidence too, so only a firm no overturns it.
      atLeast: 0.3,
      maxRounds: 2,
      maxEvaluations
    }).pipe(
      Effect.catchTag(
        "OutOfCandidates",
        ({ trace, usage, values }) => Effect.succeed({ reason: "out of candidates", values, trace, usage })
      ),
      Effect.map((repaired) => ({ ...repaired, outcome: JSON.stringify(repaired.values) }))
    )
}

const showAll = Effect.gen(function*() {
  let spent = 0
  for (const { run, title } of [findTheShelf, findTheClause, findTheTeam, askTheCustomer, fillTheForm]) {
    const { outcome, reason, trace, usage } = yield* run(cap - spent)
    spent += usage.evaluations
    yield* Terminal.print(`${title}\n${drawTrace(trace)}\n=> ${outcome} (${reason})\n`)
  }
  yield* Terminal.print(`${spent} evaluations`)
})

runMain(Effect.suspend(() => {
  const { values } = parseArgs({ options: { model: { type: "string" }, "base-url": { type: "string" } } })
  return Effect.provide(showAll, layerEvaluator({ model: values.model, baseUrl: values["base-url"] }))
}))
