// What `certify` and `check` work on: an app's decision nodes, or a file of questions.
import type { App, QuestionMap, Thresholds } from "decigraph"
import { type InputError } from "decigraph/node"
import type { Certificate } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import { dirname, join, parse } from "node:path"
import type { Args } from "../commands.ts"
import { type DecisionNode, decisionNodes } from "../journalRows.ts"
import { refuse } from "../options.ts"
import { appFrom, guidanceFrom, questionsIn } from "../wiring.ts"

/** Questions that are asked together, as the code has them today. */
export interface Unit extends Omit<Certificate.Asked, "question"> {
  readonly questions: QuestionMap
  /** These three are a node's. */
  readonly node?: string | undefined
  readonly thresholds?: Thresholds | undefined
  readonly variables?: DecisionNode["variables"]
}

/** An app or a file of questions. */
export interface Subject {
  /** The graph's name, or the file's. */
  readonly owner: string
  readonly app?: App | undefined
  /** Of an app, the decision nodes whose questions do not depend on the state. */
  readonly units: ReadonlyArray<Unit>
  /** Where its certificates are. */
  readonly folder: string
}

const unitsOf = ({ graph }: App): ReadonlyArray<Unit> =>
  decisionNodes(graph).flatMap(([node, { examples, facts, guidance, model, questions, thresholds = {}, variables }]) =>
    typeof questions === "function"
      ? []
      : [{ node, questions, schema: facts.schema, guidance, examples, model, thresholds, variables }]
  )

/** The subject of `APP`, or of `--questions` and `--guidance`. */
export const subjectFrom = Effect.fnUntraced(function*(args: Args): Effect.fn.Return<Subject, InputError> {
  const [file = args.questions] = args.operands
  const isApp = args.operands.length > 0
  if (file === undefined || (isApp ? args.questions ?? args.guidance : args.node) !== undefined) {
    return yield* refuse("Give either an APP, or --questions. See this command's --help.")
  }
  const folder = args.certificates ?? join(dirname(file), "certificates")
  if (isApp) {
    const app = yield* appFrom(args)
    return { owner: app.graph.name, app, units: unitsOf(app), folder }
  }
  const unit = { questions: yield* questionsIn(file, args), guidance: yield* guidanceFrom(args) }
  return { owner: parse(file).name, units: [unit], folder }
})

/** The unit that `--node` names, or the only one of a file. */
export const unitFrom = ({ node }: Args, { owner, units }: Subject): Effect.Effect<Unit, InputError> => {
  const unit = units.find((one) => one.node === node)
  if (unit !== undefined) return Effect.succeed(unit)
  const fault = node === undefined ? "Name a node with --node" : `"${node}" is no decision node with fixed questions`
  const names = units.map((one) => one.node).join(", ") || "none"
  return refuse(`${fault}. Those of "${owner}" are: ${names}.`)
}
