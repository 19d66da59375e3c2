import type { Answers } from "../Answer.ts"
import { answersFrom } from "../Evaluate.ts"
import type { Json } from "../Json.ts"
import type { QuestionMap } from "../Question.ts"
import { noUsage, type Usage } from "../Usage.ts"
import type { Entry, EntryOf, Move } from "./Entry.ts"
import type { Label } from "./Label.ts"
import { gatesOf } from "./Step.ts"

/** One call to a model, with what came of it. A step that is run again on a recorded answer adds none. */
export interface Decision {
  /** `RUN@ENTRY`, where `ENTRY` is the index of its entry in the run. */
  readonly id: string
  readonly run: string
  readonly graph: string
  readonly node: string
  readonly step: number
  readonly at: number
  /** An evaluation answers questions; a generation writes. */
  readonly type: "evaluation" | "generation"
  readonly facts?: Json | undefined
  readonly questions?: QuestionMap | undefined
  readonly guidance?: string | undefined
  readonly answers?: Answers | undefined
  /** The confidence flag that a generated value carried, and the probability of its token. */
  readonly flag?: EntryOf<"generated">["flag"]
  readonly thresholds?: EntryOf<"step">["thresholds"]
  /** For each question with a threshold of its name, whether the answer reached it. */
  readonly gates?: EntryOf<"step">["gates"]
  /** Where its step went. Absent while that step is not done. */
  readonly transition?: Move | undefined
  /** An answer missed its threshold, or left its pattern unsure. */
  readonly unsure: boolean
  /** Its step took the fallback. Of a step's calls, the last that failed says so, or else the last. */
  readonly fellBack: boolean
  /** The model gave no answer, for the reason in `error`. */
  readonly failed: boolean
  readonly error?: string | undefined
  /** The model as configured, and as it reported itself. */
  readonly model: string
  readonly reportedModel?: string | undefined
  /** How many times the model was called; 0 for an answer from a cache. Absent when unknown. */
  readonly attempts?: number | undefined
  readonly ms: number
  readonly usage: Usage
  /** Oldest first. A question's last label is the one that holds. */
  readonly labels: ReadonlyArray<Label>
  /** Its questions that were drawn for a random sample, whether or not they were then labelled. */
  readonly drawn: ReadonlyArray<string>
  /** Its side of the node's trial. A shadow also says whether its transition was the one taken. */
  readonly trial?:
    | { readonly name: string; readonly variant: "control" | "variant" | "shadow"; readonly agrees?: boolean }
    | undefined
  /** What a shadow made of the same facts. One that differs only in thresholds has 0 `attempts`. */
  readonly shadow?: Decision | undefined
}

type Call = EntryOf<"evaluated" | "generated">

const observed = (call: Call, step: EntryOf<"step"> | undefined): Partial<Decision> & Pick<Decision, "type"> => {
  if (call.type === "generated") return { type: "generation", flag: call.flag, error: call.error }
  const { attempts, error, facts, guidance, questions, weights } = call
  const answers = weights && answersFrom(questions, weights)
  const gates = answers && step?.doubted?.includes(call.request)
    ? Object.fromEntries(Object.keys(answers).map((name) => [name, "unsure"] as const))
    : answers && step?.thresholds && gatesOf(answers, step.thresholds)
  return { type: "evaluation", facts, questions, guidance, answers, gates, attempts, error: error?.message }
}

const withTrial = (decision: Decision, { shadow, trial }: Partial<EntryOf<"step">> = {}): Decision => {
  if (trial === undefined) return decision
  const { name } = trial
  if (shadow === undefined) return { ...decision, trial: { name, variant: trial.isVariant ? "variant" : "control" } }
  const { agrees, call, thresholds } = shadow
  const answers = call ? call.weights && answersFrom(decision.questions!, call.weights) : decision.answers
  const gates = answers && thresholds && gatesOf(answers, thresholds)
  const error = shadow.error ?? (call ? undefined : decision.error)
  return {
    ...decision,
    trial: { name, variant: "control" },
    shadow: {
      ...decision,
      ...call
        ? { model: call.model, reportedModel: undefined, usage: call.usage, attempts: call.attempts, ms: call.ms }
        : { usage: noUsage, attempts: 0, ms: 0 },
      guidance: undefined,
      transition: undefined,
      answers,
      thresholds,
      gates,
      error,
      unsure: Object.values(gates ?? {}).includes("unsure"),
      fellBack: shadow.fellBack === true,
      failed: error !== undefined,
      trial: { name, variant: "shadow", agrees }
    }
  }
}

/** The decisions among all of a run's entries, in order. */
export const decisionsOf = (
  run: string,
  entries: ReadonlyArray<Entry>,
  labels: ReadonlyArray<Label> = []
): Array<Decision> => {
  const steps = new Map<number, EntryOf<"step">>()
  const blamed = new Map<number, Call>()
  const calls = new Map<number, Call>()
  let graph = ""
  entries.forEach((entry, index) => {
    if (entry.type === "started") graph = entry.graph
    if (entry.type === "step") steps.set(entry.step, entry)
    if (entry.type !== "evaluated" && entry.type !== "generated") return
    calls.set(index, entry)
    if (entry.error !== undefined || blamed.get(entry.step)?.error === undefined) blamed.set(entry.step, entry)
  })
  const labelsByEntry = Map.groupBy(labels, ({ entry }) => entry)

  return Array.from(calls, ([index, call]): Decision => {
    const step = steps.get(call.step)
    const seen = observed(call, step)
    const marks = labelsByEntry.get(index) ?? []
    const decision: Decision = {
      id: `${run}@${index}`,
      run,
      graph,
      node: call.node,
      step: call.step,
      at: call.at,
      ...seen,
      thresholds: step?.thresholds,
      transition: step?.move,
      unsure: Object.values(seen.gates ?? {}).includes("unsure"),
      fellBack: step?.fellBack === true && blamed.get(call.step) === call,
      failed: call.error !== undefined,
      model: call.model,
      reportedModel: call.reportedModel,
      ms: call.ms,
      usage: call.usage,
      labels: marks.filter(({ label }) => label !== ""),
      drawn: [...new Set(marks.filter(({ label }) => label === "").map(({ question }) => question))]
    }
    // A call that a retry replaced had no part in the step.
    return withTrial(decision, call.error === undefined || decision.fellBack ? step : undefined)
  })
}
