import { it } from "@effect/vitest"
import { choice, gate, Graph, noul, score } from "decigraph"
import { branchCoverage } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { expect } from "vitest"
import { support } from "../../core/test/support.ts"
import { rooms } from "../../store/test/rooms.ts"

const Desk = Graph.define("desk", {
  state: Schema.Struct({ isMember: Schema.Boolean }),
  initial: { isMember: false },
  start: "judge",
  nodes: {
    judge: { to: ["narrow", "both", "mean", "member", "dead", "down"] },
    narrow: { to: [] },
    both: { to: [] },
    mean: { to: [] },
    member: { to: [] },
    dead: { to: [] },
    down: { to: [] }
  }
})

const end = <Name extends "narrow" | "both" | "mean" | "member" | "dead" | "down">(name: Name) =>
  Desk.step(name, ({ finish }) => finish())

const desk = Desk.build({
  judge: Desk.decision("judge", {
    questions: {
      team: choice({ sales: null, other: null }),
      urgent: noul("Is it urgent?"),
      tone: score(["calm", "cross", "furious"])
    },
    facts: { schema: Schema.String, select: ({ message }) => message },
    thresholds: { yes: 0.81, no: 0.8, tone: 1.7 },
    handle: ({ answers: { team, tone, urgent }, finish, go, state, thresholds }) => {
      if (state.isMember) return go("member")
      if (urgent.noul > 1) return go("dead")
      if (gate(urgent, thresholds) === "unsure") return go("narrow")
      if (tone.score > thresholds.tone && tone.score < 1.705) return go("mean")
      if (team.choice === "sales" && urgent.noul > 0.5) return go("both")
      if (team.choice === "other" && tone.level === 2) throw new Error("nobody takes these")
      return finish()
    },
    fallback: ({ go }) => go("down")
  }),
  narrow: end("narrow"),
  both: end("both"),
  mean: end("mean"),
  member: end("member"),
  dead: end("dead"),
  down: end("down")
})

it.effect("finds the edges that no answer takes, and the answers that make a handler throw", () =>
  Effect.gen(function*() {
    expect(yield* branchCoverage(desk)).toMatchObject({
      neverTaken: [{ node: "judge", to: "dead" }],
      neverReached: ["member", "dead"],
      throws: [{ node: "judge", error: "nobody takes these", given: expect.stringContaining("team: other") }]
    })
    const { neverReached } = yield* branchCoverage(desk, { from: [{ node: "judge", state: { isMember: true } }] })
    expect(neverReached).toEqual(["dead"])
  }))

it.effect("drives a decision that nothing led to", () =>
  Effect.gen(function*() {
    expect(yield* branchCoverage({ ...desk, definition: { ...desk.definition, start: "down" } })).toMatchObject({
      neverTaken: [{ node: "judge", to: "dead" }],
      neverReached: expect.arrayContaining(["judge"])
    })
  }))

it.effect("goes through approvals, deadlines and actions without running one", () =>
  Effect.gen(function*() {
    expect(yield* branchCoverage(support)).toMatchObject({ neverTaken: [], neverReached: [], throws: [] })
  }))

it.effect("drives patterns and subgraphs", () =>
  Effect.gen(function*() {
    // When no room is wanted, the plan still goes on to confirm one.
    expect(yield* branchCoverage(rooms)).toMatchObject({
      neverTaken: [],
      neverReached: [],
      throws: [{ node: "confirm", error: expect.stringContaining(`The input of "confirm"`) }]
    })
  }))
