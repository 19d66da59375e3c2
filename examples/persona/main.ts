import type { Turn } from "decigraph"
import { chat, layer, runMain } from "decigraph/node"
import * as Effect from "effect/Effect"
import app from "./app.ts"
import type { State } from "./state.ts"

const sample = [
  "Hello! I'm Sam.",
  "My monstera's leaves are turning yellow, and I'm worried about it.",
  "I water it every other day, and it stands by a bright window.",
  "That worked, it looks so much better. Thank you!"
]

const figures = (values: Readonly<Record<string, number | null>> | null): string =>
  Object.entries(values ?? {}).map(([name, value]) => `${name} ${value?.toFixed(2) ?? "-"}`).join(", ")

/** What the turn did besides its reply. */
const footnote = (turn: Turn): string => {
  const { drafts, facts, move, scores, scripts, stage, stageChanges, writerError } = turn.state as State
  const change = stageChanges.at(-1)
  return Object.entries({
    stage: `${stage}${change ? `, reached on ${figures(change.evidence)}` : ""}`,
    known: facts.map(({ topic }) => topic).join(", "),
    scripts: [...new Set(scripts.map(({ name }) => name))].join(", "),
    [move]: writerError ?? (drafts.length === 0 ? "" : `draft ${drafts.length}, ${figures(scores)}`)
  }).filter(([, text]) => text !== "").map(([name, text]) => `  · ${name}  ${text}`).join("\n")
}

runMain(Effect.provide(chat(app, { footnote, ifNoInput: sample }), layer()))
