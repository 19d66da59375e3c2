import { labelsOf, Ledger, type Question, textOf } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { type Command, ledgerFlags } from "../commands.ts"
import { labelByKeys } from "../labelByKeys.ts"
import { countOf, ledgerFilterOf, personOf } from "../options.ts"
import { describeTime, show } from "../output.ts"
import { describeDecision, describeMove } from "../runPath.ts"
import { dispatch } from "../subcommands.ts"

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
      const decisions = Stream.take(Ledger.decisions(yield* ledgerFilterOf(args)), limit)
      if (args.json === true) return yield* Terminal.printJsonList(decisions)
      const found = yield* Stream.runCollect(decisions)
      yield* Terminal.print(describeAll(found))
      if (args.limit === undefined && found.length === limit) {
        yield* Terminal.printNote(`These are ${limit} of the latest. Use --limit for more.`)
      }
    })
  },
  sample: {
    flags: ["graph", "node", "question", "since", "until", "limit", "by"],
    run: Effect.fnUntraced(function*(args) {
      const size = (yield* countOf(args, "limit")) ?? defaultLimit
      const by = yield* personOf(args)
      const drawn = Ledger.draw(size, { ...yield* ledgerFilterOf(args), question: args.question, by })
      if (args.json !== true && process.stdin.isTTY) return yield* labelByKeys(drawn, { by, size })
      const found = (yield* Stream.runCollect(drawn)).map(({ decision, open }) => ({ ...decision, open }))
      yield* show(args, found, () => describeAll(found))
      if (found.length === 0) return
      yield* Terminal.printNote(
        "\nLabel every one of these with: decigraph label add DECISION LABEL. A certificate counts any other as a mistake."
      )
    })
  },
  add: {
    operands: ["DECISION", "LABEL"],
    flags: ["question", "note", "by"],
    run: Effect.fnUntraced(function*(args, decision, label) {
      const { note, question } = args
      const added = yield* Ledger.label({ decision, question, label, note, by: yield* personOf(args) })
      yield* show(args, { decision, ...added }, () => `Labelled ${decision}: ${added.question} is ${added.label}.`)
    })
  }
})

export default label
