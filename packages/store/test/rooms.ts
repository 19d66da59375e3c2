// A graph with every kind of node and wait, for the tests of stores and of the commands on them.
import { choice, evaluate, type EvaluatorRequest, Graph, match, noul, VerdictWithEdit } from "decigraph"
import { modelDown, type ScriptedReply } from "decigraph/testing"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"

export class Hotel extends Context.Service<Hotel, { book(key: string, room: string): Effect.Effect<void, Error> }>()(
  "Hotel"
) {}

const Room = Schema.Struct({ room: Schema.String })

const Confirm = Graph.define("confirm", {
  state: Schema.Struct({}),
  initial: {},
  output: Schema.Array(Schema.String),
  start: "propose",
  nodes: {
    propose: { input: Room, to: ["review", "lapse"] },
    review: { input: Room, verdict: VerdictWithEdit(Room), to: ["book"] },
    book: { input: Room, to: [] },
    lapse: { to: [] }
  }
})

const confirm = Confirm.build({
  propose: Confirm.step("propose", ({ approve, go, input }) => approve("review", input).orAfter("2 days", go("lapse"))),
  review: Confirm.step(
    "review",
    ({ finish, go, input, verdict }) =>
      verdict.approved ? go("book", verdict.edit ?? input) : finish([]).say(verdict.note ?? "Rejected.")
  ),
  book: Confirm.action("book", {
    run: ({ input, key }) => Hotel.use((hotel) => hotel.book(key, input.room)),
    handle: ({ finish, input }) => finish([input.room]).say(`Booked the ${input.room}.`)
  }),
  lapse: Confirm.step("lapse", ({ finish }) => finish([]).say("Nobody answered."))
})

const Names = Schema.Array(Schema.String)

const Rooms = Graph.define("rooms", {
  state: Schema.Struct({ wanted: Names, booked: Names }),
  initial: { wanted: [], booked: [] },
  output: Names,
  start: "route",
  nodes: { route: { to: ["route", "plan"] }, plan: { to: ["route", "confirm"] }, confirm: { to: ["route", "confirm"] } }
})

export const rooms = Rooms.build({
  route: Rooms.decision("route", {
    questions: { intent: choice("What do they want?", { chat: null, book: null, goodbye: null }) },
    guidance: "You work at the front desk of a small hotel.",
    facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
    thresholds: { intent: 0.8 },
    handle: ({ answers, ask, finish, go, message, state, thresholds }) =>
      match(answers.intent, {
        atLeast: thresholds.intent,
        cases: {
          chat: () => ask("route", `Noted: ${message}`),
          book: () => go("plan"),
          goodbye: () => finish(state.booked)
        },
        unsure: () => ask("route", "Sorry?")
      }),
    fallback: ({ ask }) => ask("route", "Try again later.")
  }),
  plan: Rooms.pattern("plan", {
    run: ({ message }) =>
      Effect.filter(
        ["single", "double", "suite"],
        (room) =>
          evaluate({ facts: { message, room }, questions: { wanted: noul("Do they want this room?") } })
            .pipe(Effect.map(({ answers }) => answers.wanted.noul > 0.5)),
        { concurrency: "unbounded" }
      ),
    handle: ({ go, result }) => go("confirm").set({ wanted: result }),
    fallback: ({ ask }) => ask("route", "Try again later.")
  }),
  confirm: Rooms.subgraph("confirm", {
    graph: confirm,
    input: ({ state }) => ({ room: state.wanted[0]! }),
    handle: ({ ask, go, output, state }) =>
      (state.wanted.length > 1 ? go("confirm") : ask("route", "Anything else?"))
        .set({ wanted: state.wanted.slice(1), booked: [...state.booked, ...output] })
  })
})

/** Answers by a message's first word, and wants each room that it names. */
export const script = ({ facts }: EvaluatorRequest): ScriptedReply => {
  const { message, room = "" } = facts as { readonly message: string; readonly room?: string }
  const word = message.split(" ")[0]!
  if (word === "down") return modelDown
  const intent = word === "maybe" ? { book: 0.5 } : word === "book" || word === "goodbye" ? word : "chat"
  return { intent, wanted: message.includes(room) }
}
