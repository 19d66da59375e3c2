// A small graph: the model says what a message is about, and this code says what happens next.
import { choice, defineApp, Graph, match } from "decigraph"
import { readGuidance } from "decigraph/node"
import * as Schema from "effect/Schema"

// The whole map comes first. The compiler holds each node to it.
const Triage = Graph.define("triage", {
  state: Schema.Struct({ hasAskedAgain: Schema.Boolean }),
  initial: { hasAskedAgain: false },
  output: Schema.Literals(["billing", "tech", "person"]),
  start: "route",
  nodes: {
    route: { to: ["route", "handoff"] },
    handoff: { to: [] }
  }
})

const route = Triage.decision("route", {
  questions: {
    team: choice("Which team should handle the message?", {
      billing: "Charges and refunds",
      tech: "Bugs and outages",
      other: "Anything else"
    })
  },
  guidance: readGuidance(new URL("triage.md", import.meta.url)),
  facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
  thresholds: { team: 0.7 },
  handle: ({ answers, ask, finish, go, state, thresholds }) =>
    match(answers.team, {
      atLeast: thresholds.team,
      cases: {
        billing: () => finish("billing").say("I have passed this to our billing team."),
        tech: () => finish("tech").say("I have passed this to our engineers."),
        other: () => go("handoff")
      },
      unsure: () =>
        state.hasAskedAgain ? go("handoff") : ask("route", "Can you tell me more?").set({ hasAskedAgain: true })
    }),
  // This runs when the model gives no answer.
  fallback: ({ go }) => go("handoff")
})

const handoff = Triage.step("handoff", ({ finish }) => finish("person").say("Someone will get back to you."))

export const triage = Triage.build({ route, handoff })

export default defineApp({ graph: triage, greeting: "How can we help?" })
