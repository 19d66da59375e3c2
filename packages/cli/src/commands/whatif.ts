import { Evaluator, Graph, type Thresholds } from "decigraph"
import { type InputError, layerEvaluator, layerProgress, Terminal } from "decigraph/node"
import { WhatIf } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Args, Command } from "../commands.ts"
import { countOf, ledgerFilterOf, oneOf, refuse } from "../options.ts"
import { show } from "../output.ts"
import { describeSweep, describeWhatIf } from "../whatifReport.ts"
import { appFrom, guidanceFrom, layerStoredRuns, settingsOf } from "../wiring.ts"

const isProbability = (value: number): boolean => value >= 0 && value <= 1

/** Either name may hold a dot, so the graph's own thresholds say where to split. */
const thresholdNamed = (graph: Graph.Graph, name: string): { node: string; threshold: string; value?: number } =>
  WhatIf.thresholdsOf(graph).find(({ node, threshold }) => `${node}.${threshold}` === name) ??
    { node: name.slice(0, name.lastIndexOf(".")), threshold: name.slice(name.lastIndexOf(".") + 1) }

const settingsFrom = Effect.fnUntraced(function*(
  graph: Graph.Graph,
  { set = [] }: Args
): Effect.fn.Return<Record<string, Thresholds>, InputError> {
  const settings = new Map<string, Thresholds>()
  for (const text of set) {
    const [, name, number] = /^(.+\..+)=(-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?)$/s.exec(text) ?? []
    if (name === undefined) return yield* refuse(`--set takes NODE.THRESHOLD=NUMBER, not "${text}".`)
    const { node, threshold, value } = thresholdNamed(graph, name)
    if (Object.hasOwn(settings.get(node) ?? {}, threshold)) return yield* refuse(`--set gives "${name}" twice.`)
    const { questions = {} } = Graph.nodesByPath(graph).get(node)?.node as { questions?: object } ?? {}
    if (
      value !== undefined && isProbability(value) && Object.hasOwn(questions, threshold) && !isProbability(+number!)
    ) {
      return yield* refuse(`"${name}" gates a question, so it is a probability from 0 to 1, not ${number}.`)
    }
    settings.set(node, { ...settings.get(node), [threshold]: Number(number) })
  }
  return Object.fromEntries(settings)
})

const whatif: Command = Effect.fnUntraced(function*(args) {
  const what = (yield* oneOf(args, "ask", ["missing", "all"])) ?? (args.guidance === undefined ? undefined : "missing")
  const needsAsk = (["node", "learned", "hand-on-below"] as const).find((flag) => args[flag] !== undefined)
  if (what === undefined && needsAsk !== undefined) return yield* refuse(`--${needsAsk} goes with --ask.`)
  if (what !== undefined && args.sweep !== undefined) return yield* refuse("--sweep works on recorded answers only.")
  if (args.sweep?.includes(".") === false) return yield* refuse(`--sweep takes NODE.THRESHOLD, not "${args.sweep}".`)
  const { graph } = yield* appFrom(args)
  const { run, since } = yield* ledgerFilterOf(args)
  const limit = (yield* countOf(args, "limit", 0)) ?? (args.json === true ? undefined : 5)
  const options = { set: yield* settingsFrom(graph, args), run, since, limit }
  const services = Layer.merge(layerStoredRuns(args), layerProgress)

  if (args.sweep !== undefined) {
    const { node, threshold } = thresholdNamed(graph, args.sweep)
    const swept = yield* Effect.provide(WhatIf.sweep(graph, { ...options, node, threshold }), services)
    return yield* show(args, swept, () => describeSweep(swept))
  }
  if (what === undefined && args.model !== undefined) {
    yield* Terminal.printNote("The recorded answers are used. To ask this model, add --ask all.")
  }
  const guidance = yield* guidanceFrom(args)
  const compared = what === undefined
    ? WhatIf.compare(graph, options)
    : Evaluator.use((evaluator) =>
      WhatIf.compare(graph, { ...options, ask: { evaluator, what, node: args.node, guidance } })
    ).pipe(Effect.provide(layerEvaluator(settingsOf(args))))
  const report = yield* Effect.provide(compared, services)
  yield* show(args, report, () => describeWhatIf(graph.name, report))
})

export default whatif
