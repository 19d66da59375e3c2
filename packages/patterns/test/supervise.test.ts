import { choice, Graph, Journal, noul, RunError, Runner, Verdict } from "decigraph"
import { rubric, supervise, supervisorPolicySchema } from "decigraph/patterns"
import { harness, modelDown, scripted } from "decigraph/testing"
import * as Arr from "effect/Array"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import * as TestClock from "effect/testing/TestClock"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import { runOn } from "./support.ts"

const Job = Graph.define("job", {
  state: Schema.Struct({ notes: Schema.Array(Schema.String), receipt: Schema.String, text: Schema.String }),
  initial: { notes: [], receipt: "", text: "" },
  output: Schema.String,
  start: "route",
  nodes: {
    route: { to: ["pay"] },
    pay: { input: Schema.Int, result: Schema.String, to: ["write"] },
    write: { result: Schema.String, to: ["send"] },
    send: { to: [] }
  }
})

/** A graph with one side effect, and the charges that it has made. */
const jobOf = () => {
  const charges = []
  const receipts = new Map()
  let drafts = 0
  const graph = Job.build({
    route: Job.decision("route", {
      questions: { size: choice("How large?", { small: null, large: null }) },
      facts: {
        schema: Schema.Struct({ notes: Schema.Array(Schema.String) }),
        select: ({ state: { notes } }) => ({ notes })
      },
      handle: ({ answers, go }) => go("pay", answers.size.choice === "small" ? 10 : 90),
      fallback: ({ go }) => go("pay", 10)
    }),
    pay: Job.action("pay", {
      // As a payment service does, it charges once for each key.
      run: ({ input, key }) =>
        Effect.sync(() => receipts.get(key) ?? receipts.set(key, `receipt ${charges.push(input)}`).get(key)),
      handle: ({ go, result }) => go("write").set({ receipt: result })
    }),
    write: Job.action("write", {
      readOnly: true,
      run: ({ state }) => Effect.sync(() => [`${state.text}draft ${++drafts}`, ...state.notes].join(", ")),
      handle: ({ go, result }) => go("send").set({ text: result })
    }),
    send: Job.step("send", ({ finish, state }) => finish(state.text).say(state.text))
  })
  return { charges, graph }
}

const quality = rubric({ dimensions: { good: { question: noul("Is it good?") } } })
const terms = {
  watch: "end",
  judge: { rubric: quality, facts: ({ state }) => state.text || undefined },
  checkpoints: ["route", "write"],
  contextIn: "notes",
  fetch: ({ retries }) => Effect.succeed([`example ${retries}`])
}
const when = (condition, outcome) => ({
  branches: [{ name: "it", when: [condition], outcome }],
  default: { action: "accept" }
})
const ifPoor = (outcome) => when({ score: "overall", op: "<", value: 0.5 }, outcome)

/** Supervises the job. The judge gives `scores` in turn and then 1, and the router `sizes` and then "small". */
const play = async (options, { scores = [], sizes = [], steps = (run) => run.start, wrap = (graph) => graph } = {}) => {
  const { charges, graph } = jobOf()
  const [judged, routed] = [[...scores], [...sizes]]
  const model = scripted(({ questions }) => {
    const [name, answer] = "good" in questions ? ["good", judged.shift() ?? 1] : ["size", routed.shift() ?? "small"]
    return answer === modelDown ? answer : { [name]: answer }
  })
  const supervised = supervise(graph, { ...terms, maxRetries: 2, policy: ifPoor({ action: "stop" }), ...options })
  const turn = await runOn(model, Effect.flatMap(harness(wrap(supervised)), steps))
  return { ...turn, charges, actions: turn.state.reviews.map(({ action }) => action) }
}

it.each([["steps", ["route", "pay", "write", "send"]], ["decisions", ["route"]], ["end", ["send"]]])(
  "watching %s reviews %j, and changes nothing by accepting",
  async (watch, nodes) => {
    const { output, reply } = await play({ watch })
    expect(output).toMatchObject({ status: "finished", output: "draft 1", reviews: nodes.map((node) => ({ node })) })
    expect(reply).toBe("draft 1")
  }
)

it("overrides an unsure decision before it is acted on", async () => {
  const policy = when({ field: "probability", op: "<", value: 0.8 }, { action: "override", to: "pay", input: 1 })
  expect((await play({ watch: "decisions", policy }, { sizes: [{ large: 0.6 }] })).charges).toEqual([1])
})

it("overrides the output, the state and what is said", async () => {
  const policy = ifPoor({ action: "override", output: "stock", set: { text: "stock" }, say: "Sorry." })
  expect(await play({ policy }, { scores: [0] }))
    .toMatchObject({ output: { output: "stock" }, state: { work: { text: "stock" } }, reply: "Sorry." })
})

it("retries a step from the state that it had, with context, and says only what it accepts", async () => {
  const policy = ifPoor({ action: "retry", context: "Be brief", fetch: true })
  const { actions, reply } = await play({ watch: "steps", policy }, { scores: [0, 0] })
  expect(reply).toBe("draft 3, Be brief, example 0, example 1")
  expect(actions).toEqual(["accept", "accept", "retry", "retry", "accept", "accept"])
})

const restart = ifPoor({ action: "reset", to: "route", context: "Again" })

it("resets to a checkpoint, and gives a side effect its recorded result in place of running it", async () => {
  const { charges, output, path, state } = await play({ policy: restart }, { scores: [0, 0] })
  expect([charges, state.work.receipt, output.output]).toEqual([[10], "receipt 1", "draft 3, Again"])
  expect(path.filter((node) => node === "supervisorReplay")).toHaveLength(2)
  expect(output.reviews[0]).toMatchObject({ action: "reset", scores: { overall: 0 }, trace: [{ subject: "it" }, {}] })
})

it("comes to the same end, with one charge, at whichever commit a reset is cut off", async () => {
  const model = scripted(({ facts, questions }) =>
    "good" in questions ? { good: JSON.stringify(facts).includes("Again") } : { size: "small" }
  )
  const cutAt = Effect.fnUntraced(function*(cut) {
    const { charges, graph } = jobOf()
    const policy = ifPoor({ action: "reset", to: "route", context: "Again", fetch: true })
    const supervised = supervise(graph, { ...terms, maxRetries: 1, policy })
    const journal = yield* Journal
    let commits = 0
    const crash = new RunError({ reason: "Storage", message: "Cut off" })
    const append = (...commit) => Effect.suspend(() => ++commits >= cut ? crash : journal.append(...commit))
    const doomed = yield* Effect.provideService(Runner.make(supervised), Journal, { ...journal, append })
    yield* Effect.exit(doomed.start({ run: "r" }))
    if (commits < cut) return undefined
    const { output, state } = yield* (yield* Runner.make(supervised)).resume("r")
    return [charges.length, output.reviews.map(({ action }) => action).join(), state.work.notes.join()]
  }, Effect.provide(Layer.fresh(Journal.layerMemory)))

  const ends = (await runOn(model, Effect.forEach(Arr.range(2, 20), cutAt))).filter(Boolean)
  expect(ends.length).toBeGreaterThan(3)
  expect(ends).toEqual(ends.map(() => [1, "reset,accept", "Again,example 0"]))
})

it("escalates where a reset would lead to the same side effect with another input", async () => {
  const { charges, output } = await play({ policy: restart }, { scores: [0], sizes: ["small", "large"] })
  expect([charges, output.status]).toEqual([[10], "escalated"])
  expect(output.reason).toContain(`"pay" has had its side effect`)
})

it("stops without saying what it stopped", async () => {
  expect(await play({}, { scores: [0] }))
    .toMatchObject({ reply: "", output: { status: "stopped", reason: `The rule "it" says to stop.` } })
})

it.each([
  ["No retries are left", { policy: restart }, [0, 0, 0]],
  ["The judge gave no answer", {}, [modelDown]],
  [`"write" has not been reached`, {
    watch: "decisions",
    policy: { branches: [], default: { action: "reset", to: "write" } }
  }, []]
])("turns to a person, or as `otherwise` says: %s", async (reason, options, scores) => {
  const { wait } = await play(options, { scores })
  expect(wait).toMatchObject({ kind: "approval", proposal: { reason: expect.stringContaining(reason) } })
  expect((await play({ ...options, otherwise: "stop" }, { scores })).output.status).toBe("stopped")
})

it.each([
  [{ approved: true }, { status: "finished", output: "draft 1" }],
  [{ approved: false, note: "Dull" }, { status: "stopped", reason: "Desk says to stop: Dull" }],
  [{ approved: true, edit: { action: "override", output: "Mine" } }, { output: "Mine" }],
  [{ approved: true, edit: { action: "reset", to: "write", context: "Rhyme" } }, { output: "draft 2, Rhyme" }]
])("carries out a person's verdict %j", async (verdict, expected) => {
  const steps = Effect.fnUntraced(function*(run) {
    expect((yield* run.start).wait.proposal).toMatchObject({ scores: { overall: 0 }, step: { said: "draft 1" } })
    const refused = yield* Effect.flip(run.decide({ approved: true, edit: { action: "reset", to: "pay" } }))
    expect(refused.message).toContain("not one of the checkpoints")
    return yield* run.decide(verdict, "Desk")
  })
  const policy = ifPoor({ action: "escalate", to: "person" })
  expect((await play({ policy }, { scores: [0], steps })).output).toMatchObject(expected)
})

const Office = Graph.define("office", {
  state: Schema.Struct({}),
  initial: {},
  output: Schema.String,
  start: "job",
  nodes: { job: { to: [] } }
})
const parentOf = (outcome, options?) => (graph) =>
  supervise(
    Office.build({ job: Office.subgraph("job", { graph, handle: ({ finish, output }) => finish(output.status) }) }),
    {
      watch: "decisions",
      maxRetries: 1,
      policy: when({ field: "escalation", op: "!=", value: null }, outcome),
      ...options
    }
  )
const upward = { policy: ifPoor({ action: "escalate", to: "parent" }) }

it("escalates to a parent supervisor, whatever that one watches", async () => {
  const wrap = parentOf({ action: "override", output: "by the parent" })
  expect((await play(upward, { scores: [0], wrap })).output.output).toBe("by the parent")
  expect((await play(upward, { wrap })).output).toEqual({ status: "finished", output: "finished", reviews: [] })
})

it("does not let a parent's retry repeat a side effect inside a subgraph", async () => {
  const { actions, charges } = await play(upward, { scores: [0], wrap: parentOf({ action: "retry" }) })
  expect([actions, charges]).toEqual([["retry", "escalate"], [10]])
})

it("bounds the depth of supervisors", async () => {
  await expect(play({}, { wrap: parentOf({ action: "stop" }, { maxDepth: 1 }) })).rejects.toThrow("2 deep")
})

const deskOf = (paid, version = {}) => {
  const Desk = Graph.define("desk", {
    state: Schema.Struct({ since: Schema.NullOr(Schema.Date) }),
    initial: { since: null },
    start: "open",
    nodes: {
      open: { to: ["hear", "lapse"] },
      hear: { to: ["pay"] },
      pay: { input: Schema.Date, verdict: Verdict, to: [] },
      lapse: { to: [] }
    },
    ...version
  })
  return Desk.build({
    open: Desk.step(
      "open",
      ({ ask, go }) => ask("hear", "When?").orAfter("1 day", go("lapse").set({ since: new Date(5) }))
    ),
    hear: Desk.step("hear", ({ approve }) => approve("pay", new Date(9))),
    pay: Desk.action("pay", {
      run: ({ input }) => Effect.sync(() => void paid.push(input)),
      handle: ({ decidedBy, finish, verdict }) => finish().say(`${decidedBy}: ${verdict.note}`)
    }),
    lapse: Desk.step("lapse", ({ finish }) => finish().say("Lapsed."))
  })
}
const once = {
  branches: [{
    name: "once",
    when: [{ field: "node", op: "==", value: "pay" }, { field: "retries", op: "==", value: 0 }],
    outcome: { action: "reset", to: "hear" }
  }],
  default: { action: "accept" }
}
const overDesk = { watch: "steps", checkpoints: ["hear"], maxRetries: 1, policy: once }

it("keeps a held step's waits and deadline, and asks for no approval twice", () =>
  Effect.runPromise(
    Effect.gen(function*() {
      const paid = []
      const graph = supervise(deskOf(paid), overDesk)
      const [prompt, late] = [yield* harness(graph), yield* harness(graph)]
      expect((yield* prompt.start).reply).toBe("When?")
      yield* prompt.send("Now")
      expect(yield* prompt.decide({ approved: true, note: "Fine" }, "Desk"))
        .toMatchObject({ status: "finished", reply: "Desk: Fine", state: { retries: 1 } })
      expect(paid).toEqual([new Date(9)])

      yield* late.start
      yield* TestClock.adjust("2 days")
      expect(yield* late.resume).toMatchObject({ reply: "Lapsed.", state: { work: { since: new Date(5) } } })
    }).pipe(Effect.provide(TestClock.layer()))
  ))

it.each([[{ say: "On which day?" }, "On which day?"], [{}, ""]])(
  "does not ask a question that it overrides with %j",
  (words, reply) =>
    Effect.runPromise(Effect.gen(function*() {
      const policy = when({ field: "said", op: "contains", value: "When" }, { action: "override", ...words })
      const run = yield* harness(supervise(deskOf([]), { ...overDesk, policy }))
      expect(yield* run.start).toMatchObject({ reply, node: "hear", wait: { kind: "message" } })
    }))
)

it("shows a person the end of a graph that has no output", () =>
  Effect.runPromise(Effect.gen(function*() {
    const policy = { branches: [], default: { action: "escalate", to: "person" } }
    const run = yield* harness(supervise(deskOf([]), { watch: "end", maxRetries: 0, policy }))
    yield* Effect.andThen(run.start, run.send("Now"))
    expect((yield* run.decide({ approved: true })).wait.proposal.step).toMatchObject({ node: "pay", next: null })
    expect((yield* run.decide({ approved: true })).output.status).toBe("finished")
  })))

it("migrates a stored run by the graph's own rule", () =>
  Effect.runPromise(
    Effect.gen(function*() {
      yield* (yield* Runner.make(supervise(deskOf([]), overDesk))).start({ run: "r" })
      const migrate = (place) => ({ ...place, state: { since: new Date(1).toISOString() } })
      const runner = yield* Runner.make(supervise(deskOf([], { version: 2, migrate }), overDesk))
      expect(yield* runner.send("r", "Now")).toMatchObject({ node: "pay", state: { work: { since: new Date(1) } } })
    }).pipe(Effect.provide(Layer.fresh(Journal.layerMemory)))
  ))

it.each([
  [{ policy: when({ field: "state.txt", op: "==", value: "" }, { action: "stop" }) }, `"state.txt" does not exist`],
  [{ policy: when({ field: "node", op: "==", value: "post" }, { action: "stop" }) }, `can never be "post"`],
  [{ policy: ifPoor({ action: "reset", to: "pay" }) }, "not one of the checkpoints"],
  [{ policy: ifPoor({ action: "override", to: "pay" }) }, `The input of "pay"`],
  [{ policy: ifPoor({ action: "override", set: { txt: "" } }) }, `"txt" is unknown`],
  [{ policy: ifPoor({ action: "override", output: 1 }) }, `["output"]`],
  [{ policy: restart, contextIn: undefined }, `no "contextIn"`],
  [{ judge: undefined }, `"overall" does not exist`],
  [{ checkpoints: ["post"] }, `no node "post"`],
  [{ contextIn: "text" }, "a list of texts"],
  [{ maxRetries: Infinity }, "maxRetries"]
])("refuses mistake %# where it is written", async (options, message) => {
  await expect(play(options)).rejects.toThrow(message)
})

it("takes its policy from configuration", async () => {
  const policy = Schema.decodeUnknownSync(supervisorPolicySchema(jobOf().graph, terms))(structuredClone(restart))
  expect((await play({ policy }, { scores: [0] })).actions).toEqual(["reset", "accept"])
})

it("never repeats a side effect or passes its bound, whatever the rules order", () => {
  const order = fc.constantFrom(
    { action: "accept" },
    { action: "retry", fetch: true },
    { action: "reset", to: "route" },
    { action: "reset", to: "write", context: "More" }
  )
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom("steps", "decisions", "end"),
      fc.array(fc.tuple(fc.constantFrom("route", "pay", "write", "send"), fc.nat(3), order), { maxLength: 6 }),
      fc.array(fc.constantFrom("small", "small", "large", modelDown), { maxLength: 4 }),
      fc.nat(4),
      async (watch, orders, sizes, maxRetries) => {
        const branches = orders.map(([node, retries, outcome], index) => ({
          name: `${index}`,
          when: [{ field: "node", op: "==", value: node }, { field: "retries", op: "<=", value: retries }],
          outcome
        }))
        const policy = { branches, default: { action: "accept" } }
        const { charges, state, status } = await play({ watch, policy, maxRetries, otherwise: "accept" }, { sizes })
        expect([status, charges.length]).toEqual(["finished", 1])
        expect(state.retries).toBeLessThanOrEqual(maxRetries)
      }
    ),
    { seed: 19, numRuns: 60 }
  )
})
