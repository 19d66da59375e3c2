// The app that is timed. Each message is one decision, and is added to the state. "refund" waits for an approval.
import { choice, Graph, match, Schema, Verdict } from "decigraph"

const Desk = Graph.define("desk", {
  state: Schema.Struct({ notes: Schema.Array(Schema.String) }),
  initial: { notes: [] },
  start: "route",
  nodes: { route: { to: ["route", "review"] }, review: { verdict: Verdict, to: [] } }
})

const route = Desk.decision("route", {
  questions: { team: choice("Which team should handle the message?", { billing: "Charges", tech: "Bugs" }) },
  facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
  thresholds: { team: 0.7 },
  handle: ({ answers, approve, ask, finish, message, state, thresholds }) =>
    match(answers.team, {
      atLeast: thresholds.team,
      cases: {
        billing: () =>
          message === "refund" ? approve("review") : ask("route", "Noted.").set({ notes: [...state.notes, message] }),
        tech: () => finish()
      },
      unsure: () => ask("route", "Can you tell me more?")
    }),
  fallback: ({ finish }) => finish()
})

export default Desk.build({ route, review: Desk.step("review", ({ finish }) => finish()) })
