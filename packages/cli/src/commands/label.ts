import { labelsOf, Ledger, type Question, textOf } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { type Command, ledgerFlags } from "../commands.ts"
import { describeDecision, describeMove } from "../runPath.ts"
import { describeTime, dispatch, ledgerFilterOf, personOf, show } from "../storedRuns.ts"
import { countOf } from "../wiring.ts"

const defaultLimit = 20

const describeQuestion = ([name, question]: readonly [string, Question]): string =>
  Terminal.clipped(`${name}: ${textOf(question.instructions)} [${labelsOf(question).join(", ")}]`, 300)

const describe = (decision: Ledger.Decision): string => {
  const { at, facts, graph, id, labels, node, questions = {}, transition } = decision
  return [
    `${id}  ${graph} at ${node}, ${describeTime(at)}`,
    ...facts === undefined ? [] : [`  facts   ${Terminal.clipped(JSON.stringify(facts), 1000)}`],
    ...Object.entries(questions).map((named) => `  asked   ${describeQuestion(named)}`),
    `  answer  ${describeDecision(decision)}${transition ? `  -> ${describeMove(transition)}` : ""}`,
    ...labels.map(({ by, label, question, sampling }) => `  label   ${question}: ${label}, by ${by} (${sampling})`)
  ].join("\n")
}

const describeAll = (decisions: ReadonlyArray<Ledger.Decision>): string =>
  decisions.map(describe).join("\n\n") || "No decisions."

const label: Command = dispatch("label", {
  list: {
    flags: [...ledgerFlags, "labelled", "unlabelled", "limit"],
    run: Effect.fnUntraced(function*(args) {
      const limit = (yield* countOf(args, "limit")) ?? (args.json === true ? Infinity : defaultLimit)
      const found = yield* Stream.runCollect(Stream.take(Ledger.decisions(yield* ledgerFilterOf(args)), limit))
      yield* show(args, found, () => describeAll(found))
      if (args.limit === undefined && found.length === limit) {
        yield* Terminal.printNote(`These are ${limit} of the latest. Use --limit for more.`)
      }
    })
  },
  // It has no filter on answers or labels: what is drawn through one is not a fair sample.
  sample: {
    flags: ["graph", "node", "since", "until", "limit"],
    run: Effect.fnUntraced(function*(args) {
      const size = (yield* countOf(args, "limit")) ?? defaultLimit
      const drawn = yield* Ledger.sample(size, { ...yield* ledgerFilterOf(args), type: "evaluation" })
      yield* show(args, drawn, () => describeAll(drawn))
      if (args.json === true || drawn.length === 0) return
      yield* Terminal.printNote("\nLabel every one of these with: decigraph label add DECISION LABEL --random")
    })
  },
  add: {
    operands: ["DECISION", "LABEL"],
    flags: ["question", "random", "note", "by"],
    run: Effect.fnUntraced(function*(args, decision, label) {
      const { note, question, random } = args
      const sampling = random === true ? "random" : "picked"
      const added = yield* Ledger.label({ decision, question, label, note, sampling, by: yield* personOf(args) })
      yield* show(args, { decision, ...added }, () => `Labelled ${decision}: ${added.question} is ${added.label}.`)
    })
  }
})

export default label
