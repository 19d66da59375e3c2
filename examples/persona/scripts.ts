// Plain functions of the state, at three points of a turn. `state.scores` is still the last reply's when they run.
import { earlierFacts, questionOf, stockLineOf } from "./context.ts"
import { persona } from "./persona.ts"
import type { ScriptRun, Stage, State } from "./state.ts"
import { hasAny, sentencesOf } from "./text.ts"

const { forbidden, particulars, signatures } = persona.communication

interface Script {
  readonly name: string
  /** The only stages in which it may run. Default: all. */
  readonly stages?: ReadonlyArray<Stage>
  readonly when?: (state: State) => boolean
}

interface Instruction extends Script {
  readonly text: string
}

interface Edit extends Script {
  readonly edit: (text: string, state: State) => string
}

/** Below these, the next turn's scripts make up for a score. */
const floors = { coherence: 0.35, drift: 0.4, voice: 0.75, continuity: 0.2, fidelity: 0.25 }

const fellShort = (...names: ReadonlyArray<keyof typeof floors>) => ({ scores }: State): boolean =>
  names.some((name) => (scores?.[name] ?? 1) < floors[name])

const shows = (signal: "frustration" | "confusion") => ({ signals }: State): boolean => (signals?.[signal] ?? 0) >= 0.6

const instructions: ReadonlyArray<Instruction> = [
  { name: "reassure", when: ({ emotion }) => emotion === "worried", text: "They are worried, so reassure them." },
  { name: "be formal", when: ({ style }) => style === "formal", text: "Be courteous, and use no slang." },
  { name: "simplify", when: shows("confusion"), text: "Use very simple words." },
  {
    name: "anchor the identity",
    when: (state) => state.drafts.length > 0 || fellShort("coherence", "drift")(state),
    text: `Speak as ${persona.identity.name}, and only about houseplants.`
  },
  {
    name: "restore the voice",
    when: fellShort("voice"),
    text: `Use the words "${signatures[0]}" if they fit.`
  },
  {
    name: "recall a fact",
    stages: ["engaged", "context-rich", "resolved"],
    when: (state) => fellShort("continuity")(state) && earlierFacts(state).length > 0,
    text: "Mention something that the customer said earlier."
  },
  { name: "stay on the point", when: fellShort("fidelity"), text: "Speak to their last message first." }
]

const withoutAny = (text: string, phrases: ReadonlyArray<string>): string =>
  sentencesOf(text).filter((sentence) => !hasAny(sentence, phrases)).join(" ")

const draftEdits: ReadonlyArray<Edit> = [
  {
    name: "plain text",
    edit: (text) => text.replace(/^\s*(?:\w+:|[-*]|\d+\.)\s+/gm, "").replace(/[*#`]/g, "").replace(/\s+/g, " ").trim()
  },
  {
    name: "drop what a sample said",
    edit: (text, { facts }) =>
      withoutAny(text, particulars.filter((word) => !facts.some((fact) => hasAny(fact.text, [word]))))
  },
  { name: "three sentences at most", edit: (text) => sentencesOf(text).slice(0, 3).join(" ") },
  {
    name: "match their brevity",
    when: ({ signals, style }) => style === "terse" || (signals?.energy ?? 1) < 0.3,
    edit: (text) => sentencesOf(text).slice(0, 2).join(" ")
  }
]

const deliveryEdits: ReadonlyArray<Edit> = [
  { name: "drop forbidden phrases", edit: (text) => withoutAny(text, forbidden) },
  { name: "never say nothing", edit: (text, state) => text || stockLineOf(state) },
  {
    name: "acknowledge frustration",
    when: shows("frustration"),
    edit: (text) => hasAny(text, ["sorry"]) ? text : `I'm sorry, that is frustrating. ${text}`
  },
  {
    // The next stage hangs on this fact, so the question is not left to the writer.
    name: "ask what is missing",
    stages: ["greeted", "engaged"],
    when: ({ move }) => move === "ask",
    edit: (text, state) => [...sentencesOf(text).filter((one) => !one.endsWith("?")), questionOf(state)].join(" ")
  },
  {
    name: "sign off",
    stages: ["resolved"],
    when: fellShort("voice"),
    edit: (text) => hasAny(text, signatures) ? text : `${text} Happy growing!`
  }
]

const due = <S extends Script>(scripts: ReadonlyArray<S>, state: State): ReadonlyArray<S> =>
  scripts.filter(({ stages, when }) => (stages?.includes(state.stage) ?? true) && (when?.(state) ?? true))

/** Runs the scripts before the model that have not yet run in this turn, and gives its record with them added. */
export const runBefore = (state: State): ReadonlyArray<ScriptRun> => [
  ...state.scripts,
  ...due(instructions, state).filter(({ name }) => !state.scripts.some((run) => run.name === name))
    .map(({ name, text }) => ({ phase: "before" as const, name, result: text }))
]

/** Runs the scripts on a draft, or on the reply before its delivery. `scripts` is the turn's record with them added. */
export const runEdits = (
  phase: "draft" | "delivery",
  given: string,
  state: State
): { readonly text: string; readonly scripts: ReadonlyArray<ScriptRun> } =>
  due(phase === "draft" ? draftEdits : deliveryEdits, state).reduce(({ scripts, text }, { edit, name }) => {
    const result = edit(text, state).trim()
    return { text: result, scripts: [...scripts, { phase, name, result }] }
  }, { text: given, scripts: state.scripts })
