import { GeneratorError, Journal, Memory, MemoryStore, Runner } from "decigraph"
import { modelDown, scripted, scriptedGenerator, wordEmbedder } from "decigraph/testing"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { writer } from "../graph.ts"

const notes = { topic: "the lift", fact: "The lift is off for repairs." }
const news = { part: "news", sees: ["fact"] }
const plan = { steps: [news, { part: "closing", sees: ["earlier"] }] }
const usual = { kind: "apology", audience: "other", trouble: 0, urgency: 0, grounded: 1, workflow: "item_0" }

/**
 * Plays briefs against one memory. `write(given)` scripts one run: any answer by name, `stated` as the supervisor's
 * scores in turn, and what the writer gives for its `notes`, `plan` and `text`.
 */
const test = (title, play) =>
  it(title, () => {
    let now
    const judge = scripted(({ facts, questions }) => {
      if (now.judge) return now.judge
      if ("stated" in questions) return { stated: now.stated.shift() ?? 1, courtesy: 2, form: "message" }
      const [name] = Object.keys(questions)
      return { [name]: facts.message?.startsWith("Weak") ? 0 : 1, ...usual, ...now.answers }
    })
    const author = scriptedGenerator(({ jsonSchema }) => {
      if (jsonSchema) return "steps" in jsonSchema.properties ? now.plan ?? plan : now.notes ?? notes
      return now.text?.shift() ?? `Part ${"ABCDEFGH"[now.parts++]}.`
    })
    const services = [judge.layer, author.layer, wordEmbedder().layer, MemoryStore.layerMemory, Journal.layerMemory]
    return Effect.runPromise(Effect.provide(
      Effect.flatMap(Runner.make(writer), (runner) => {
        const write = Effect.fnUntraced(function*({ brief = "Say that the lift is off.", input, ...given } = {}) {
          now = { stated: [], parts: 0, ...given }
          const before = author.requests.length
          const turn = yield* runner.start({ message: brief, input })
          return { ...turn, asked: author.requests.slice(before).filter(({ jsonSchema }) => !jsonSchema) }
        })
        return Effect.gen(() => play(write, runner))
      }),
      services
    ))
  })

const promptOf = ({ messages }) => messages.at(-1).content

test("writes a workflow's steps in order, and each sees only the fields that it selects", function*(write) {
  const { asked, output, state } = yield* write({ answers: { workflow: "item_1", audience: "staff" } })
  expect(state.fields).toEqual({ ...notes, kind: "apology", reader: { audience: "staff" } })
  expect(asked.map((request) => promptOf(request).split("\n").slice(0, -1)))
    .toEqual([["fact: The lift is off for repairs."], ["topic: the lift", "earlier: Part A."]])
  expect(JSON.stringify(asked[1])).not.toMatch(/is off|staff/)
  expect(output).toEqual({ text: "Part A. Part B.", score: 1, library: "none" })
})

test("routes by field, by score and by both, to a system prompt and a model", function*(write) {
  for (
    const [answers, path, voice, model] of [
      [{ audience: "customers", trouble: 0.9 }, ["customers", "bad news"], "formal", undefined],
      [{ audience: "customers" }, ["customers", "default"], "warm", undefined],
      [{ audience: "staff", kind: "thanks", urgency: 2 }, ["staff alert"], "urgent", undefined],
      [{ audience: "staff", kind: "thanks" }, ["good news"], "warm", "local"],
      [{}, ["default"], "plain", "local"]
    ]
  ) {
    const { asked, state } = yield* write({ answers })
    expect([state.routing.path, asked[0].model]).toEqual([path, model])
    expect(asked[0].system).toContain(voice)
  }
})

test("works from the brief when the writer's notes miss their schema, or are made up", function*(write) {
  const brief = "The lift is off."
  const broken = yield* write({ brief, notes: { topic: 1 } })
  expect(broken.reply).toContain("misses its schema")
  for (const { state } of [broken, yield* write({ brief, answers: { grounded: 0 } })]) {
    expect(state.fields.fact).toBe(brief)
  }
})

test("refines a weak part with feedback", function*(write) {
  const { asked, output } = yield* write({ text: ["Weak.", "Strong."] })
  expect(promptOf(asked[1])).toContain("Keep to the fact")
  expect(output.text).toBe("Strong. Part A.")
})

test("writes a poor draft again with good messages from memory, and says that they helped", function*(write) {
  const { asked, output } = yield* write({ stated: [0.2, 0.9] })
  expect(asked.map(({ system }) => system.includes("oven is repaired"))).toEqual([false, false, true, true])
  expect(output.text).toBe("Part C. Part D.")
  expect((yield* Memory.totals({ groupBy: "node" })).groups)
    .toMatchObject([{ key: "draft/supervisorFetch", uses: 2, useful: 2, irrelevant: 0 }])
})

test("does not deliver a number or a day that was dropped or made up, whatever the judge says", function*(write) {
  const brief = "Say that the lift is off on Monday from 9 to noon."
  const whole = "The lift is off on Monday from nine until 12:00."
  const dropped = yield* write({ brief, notes: { ...notes, fact: "The lift is off on Monday." }, text: [whole] })
  expect([dropped.state.fields.fact, dropped.output.text]).toEqual([brief, `${whole} Part A.`])

  const given = { brief, notes: { ...notes, fact: whole } }
  const mended = yield* write({ ...given, text: ["The lift is off on Monday.", "Sorry.", whole, "Sorry."] })
  expect(mended.output.text).toBe(`${whole} Sorry.`)
  const { wait } = yield* write({ ...given, text: [whole, "Call by Friday.", whole, "Call by 4 pm."] })
  expect(wait.proposal.reason).toContain("details still differ")
})

test("leaves a draft that is still poor to a person", function*(write, runner) {
  const again = { approved: true, edit: { action: "reset", to: "begin", context: "Be brief." } }
  for (const [verdict, text] of [
    [{ approved: true }, "Part C. Part D."],
    [{ approved: false }, null],
    [again, "Part E. Part F."]
  ]) {
    const { reply, run, wait } = yield* write({ stated: [0, 0] })
    expect(reply).not.toContain("Part")
    expect((yield* runner.decide(run, { wait: wait.id, verdict })).output).toMatchObject({ text })
  }
})

test("shows every staff alert to a person, however well it scored", function*(write) {
  const { wait } = yield* write({ answers: { audience: "staff", urgency: 2 } })
  expect(wait.proposal).toMatchObject({ scores: { overall: 1 }, step: { output: { text: "Part A. Part B." } } })
})

test("does not ask a person about an alert that was never written", function*(write) {
  const down = new GeneratorError({ reason: "Unavailable", message: "The writer is down." })
  const { reply, status } = yield* write({ answers: { audience: "staff", urgency: 2 }, text: [down] })
  expect([status, reply]).toEqual(["finished", expect.stringContaining("The writer is down.")])
})

const noneFits = { answers: { kind: "reminder", workflow: "none" } }

test("composes a workflow when none fits, and saves it only if it scores well", function*(write) {
  expect((yield* write({ ...noneFits, stated: [0.5] })).output.library).toBe("none")
  expect((yield* write(noneFits)).output.library).toBe("saved")
  expect((yield* write()).state.workflow).toMatchObject({ name: "reminder", origin: "saved", ...plan })
})

test("does not save a workflow whose draft a person refused, however well it scored", function*(write, runner) {
  const { run, wait } = yield* write({ answers: { ...noneFits.answers, audience: "staff", urgency: 2 } })
  expect((yield* runner.decide(run, { wait: wait.id, verdict: { approved: false } })).output.library).toBe("none")
})

test("runs nothing of a composed workflow that is too large, or unsound", function*(write) {
  const parts = ["news", "thanks", "apology", "closing"].map((part) => ({ part, sees: ["fact"] }))
  for (const steps of [parts, [news, { part: "rm", sees: ["fact"] }], [news, news], parts.slice(1)]) {
    const { asked, output, reply } = yield* write({ ...noneFits, plan: { steps } })
    expect([asked.length, output.library]).toEqual([1, "none"])
    expect(reply).toContain("No workflow was composed")
  }
})

test("rolls a workflow that falls below its baseline back to the version before, then out", function*(write) {
  yield* write(noneFits)
  yield* write({ ...noneFits, plan: { steps: [news] } })
  const use = (stated) =>
    Effect.map(
      write({ input: { workflow: "reminder" }, stated: [stated] }),
      ({ output, state }) => [state.workflow?.steps.length, output.library]
    )
  expect(yield* Effect.forEach([0.9, 0.95, 0.5, 0.5, 0.5, 1], use))
    .toEqual([[1, "none"], [1, "none"], [1, "rolled back"], [2, "none"], [2, "rolled back"], [undefined, "none"]])
})

test("says why when it cannot write", function*(write) {
  const down = new GeneratorError({ reason: "Unavailable", message: "The writer is down." })
  for (
    const [given, reason] of [
      [{ brief: " " }, "What should the message say"],
      [{ brief: "x".repeat(601) }, "601 characters"],
      [{ input: { workflow: "ode" } }, `no workflow "ode". The library has: apology, invitation.`],
      [{ judge: modelDown }, "The model is down."],
      [{ text: [down] }, "The writer is down."]
    ]
  ) {
    const { output, reply } = yield* write(given)
    expect(reply).toContain(reason)
    expect(output?.text ?? null).toBeNull()
  }
})
