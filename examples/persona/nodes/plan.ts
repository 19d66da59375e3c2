import { Memory } from "decigraph"
import * as Effect from "effect/Effect"
import { careNotes } from "../careNotes.ts"
import { runBefore } from "../scripts.ts"
import { Persona } from "../shape.ts"
import { changesFrom, moveFor } from "../stages.ts"
import { PlantTopic } from "../state.ts"

/** The missing topics take turns, so that a user who has no answer to one is not asked it for ever. */
const topicAfter = (last: PlantTopic | null, missing: ReadonlyArray<PlantTopic>): PlantTopic | null => {
  const placeOf = (topic: PlantTopic | null): number => PlantTopic.literals.findIndex((one) => one === topic)
  return missing.find((topic) => placeOf(topic) > placeOf(last)) ?? missing[0] ?? null
}

/** Moves the stage as far as the evidence goes, and picks what the reply may do there. */
export const advance = Persona.step("advance", ({ go, message, now, state }) => {
  const { facts, intent, intentEvidence, note, trust } = state
  const missing = PlantTopic.literals.filter((topic) => !facts.some((fact) => fact.topic === topic))
  const evidence = { ...intentEvidence, factDensity: 1 - missing.length / PlantTopic.literals.length, trust }
  const changes = changesFrom(state.stage, { at: now, message, evidence })
  const stage = changes.at(-1)?.to ?? state.stage
  const move = moveFor(stage, intent)
  const next = move === "advise"
    ? go("lookUp")
    : stage === "resolved" && note !== null
    ? go("credit", note).set({ note: null })
    : go("prepare")
  const askedAbout = move === "ask" ? topicAfter(state.askedAbout, missing) : state.askedAbout
  return next.set({ stage, move, askedAbout, stageChanges: [...state.stageChanges, ...changes] })
})

export const lookUp = Persona.action("lookUp", {
  readOnly: true,
  run: Effect.fnUntraced(function*({ state }) {
    const care = state.facts.filter(({ topic }) => topic !== "name").map(({ text }) => text)
    const { hits: [nearest] } = yield* Memory.search(careNotes, { text: [...new Set(care)].join(". "), limit: 1 })
    return nearest === undefined ? null : { id: nearest.id, text: nearest.text }
  }),
  handle: ({ go, result: note }) => go("prepare").set({ note })
})

/** The note behind advice that worked was useful. The runtime credits that to `lookUp`. */
export const credit = Persona.action("credit", {
  run: ({ input }) => Memory.feedback(careNotes, input.id, "useful"),
  handle: ({ go }) => go("prepare")
})

export const prepare = Persona.step("prepare", ({ go, state }) => go("write").set({ scripts: runBefore(state) }))
