import { describe, expect, it } from "@effect/vitest"
import { Evaluator, Generator, GeneratorError, Journal, Memory, MemoryStore, Runner } from "decigraph"
import {
  harness,
  modelDown,
  scripted,
  type ScriptedAnswer,
  scriptedGenerator,
  wordEmbedder,
  type WritingScript
} from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { layerCareNotes } from "../careNotes.ts"
import { conversation } from "../graph.ts"
import { persona } from "../persona.ts"

const plain = {
  emotion: "calm",
  style: "casual",
  intent: "inform",
  name: false,
  plant: false,
  symptom: false,
  light: false,
  watering: false,
  frustration: false,
  trust: "neither",
  confusion: false,
  energy: 1
}

/** Each message is one clause, with the answers in which it differs from a plain one. */
const readings: Readonly<Record<string, Record<string, ScriptedAnswer>>> = {
  "Hello": { intent: "greet" },
  "Who won the match": { intent: "other" },
  "I am Sam": { name: true },
  "I have a fig": { plant: true },
  "I have a palm": { plant: true },
  "I trust you with my fig": { plant: true, trust: "relies" },
  "Yellow leaves": { intent: "problem", symptom: true, emotion: "worried" },
  "It is watered often": { watering: true },
  "It stands in the hall": { light: true },
  "You are useless": { intent: "problem", emotion: "annoyed", frustration: true, trust: "doubts" },
  "Eh": { intent: "explain", style: "terse", confusion: true },
  "All better": { intent: "solved" }
}

const judge = () =>
  scripted(({ facts }) => ({ ...plain, ...readings[typeof facts === "string" ? facts : facts["message"]] }))

const inVoice = persona.communication.samples.advise.said
const unsigned =
  "Your plant leans because it grows towards the light. Turn its pot each week. It will mend. Be patient."
const offPersona = "Quarterly revenue exceeded forecasts."

const services = Effect.provide(
  layerCareNotes.pipe(Layer.provideMerge([wordEmbedder().layer, MemoryStore.layerMemory, Journal.layerMemory]))
)

const talk = Effect.fnUntraced(function*(writing: WritingScript = inVoice, model = judge()) {
  const writer = scriptedGenerator(writing)
  return { ...yield* Effect.provide(harness(conversation), [model.layer, writer.layer]), model, writer }
})

const toAdvice = ["I have a fig", "Yellow leaves", "It is watered often"]

const scriptsOf = ({ state }, phase: string) =>
  state.scripts.filter((run) => run.phase === phase).map(({ name }) => name)

describe("the stages", () => {
  it.effect("advance on evidence, which each change records, and a solved problem credits its note", () =>
    Effect.gen(function*() {
      const turns = yield* (yield* talk()).play(["Who won the match", "Hello", ...toAdvice, "All better"])
      expect(turns.map(({ state }) => `${state.stage} ${state.move}`)).toEqual([
        "init welcome",
        "greeted welcome",
        "greeted ask",
        "engaged ask",
        "context-rich advise",
        "resolved close"
      ])
      expect(turns.at(-1).state.stageChanges).toMatchObject([
        { from: "init", to: "greeted", message: "Hello", evidence: { contact: 1 } },
        { to: "engaged", evidence: { factDensity: 0.5 } },
        { to: "context-rich", evidence: { factDensity: 0.75, trust: 0.5 } },
        { to: "resolved", evidence: { resolution: 1 }, why: [{ subject: "solved" }, {}, {}, {}] }
      ])
      expect((yield* Memory.totals({ groupBy: "node" })).groups).toMatchObject([{ key: "lookUp", uses: 1, useful: 1 }])
    }).pipe(services))

  it.effect("stay where they are however many turns bring nothing, and allow no advice yet", () =>
    Effect.gen(function*() {
      const turns = yield* (yield* talk()).play(["Hello", ...Array(12).fill("Yellow leaves")])
      expect(new Set(turns.map(({ state }) => state.stage))).toEqual(new Set(["greeted"]))
      expect(turns.flatMap(({ path }) => path)).not.toContain("lookUp")
      expect(turns.slice(1, 5).map(({ state }) => state.askedAbout)).toEqual(["plant", "watering", "light", "plant"])
      expect(turns[1].reply).toMatch(/What kind of plant is it\?$/)
    }).pipe(services))

  it.effect("come sooner with trust, and later without it", () =>
    Effect.gen(function*() {
      const trusting = yield* (yield* talk()).send("I trust you with my fig")
      expect(trusting.state.stageChanges.map(({ to }) => to)).toEqual(["greeted", "engaged"])
      const doubting = yield* (yield* talk())
        .play([
          ...Array(5).fill("You are useless"),
          "I have a fig",
          "You are useless",
          ...toAdvice.slice(1),
          "It stands in the hall"
        ])
      expect(doubting.slice(-2).map(({ state }) => state.stage)).toEqual(["engaged", "context-rich"])
      expect(doubting.at(-2).state.trust).toBeLessThan(0.4)
    }).pipe(services))

  it.effect("open again for a new problem, and a newer fact replaces an older", () =>
    Effect.gen(function*() {
      const turns = yield* (yield* talk()).play([...toAdvice, "All better", "I have a palm", "Yellow leaves"])
      expect(turns.slice(-3).map(({ state }) => state.stage)).toEqual(["resolved", "resolved", "context-rich"])
      expect(turns.at(-1).state.facts.filter(({ topic }) => topic === "plant")).toMatchObject([{
        text: "I have a palm"
      }])
    }).pipe(services))
})

describe("a turn", () => {
  it.effect("judges the mood, then the intent in its light, then facts and signals", () =>
    Effect.gen(function*() {
      const { model, send } = yield* talk()
      const { reply, state } = yield* send("You are useless")
      expect(model.requests.map(({ node }) => node)).toEqual(["mood", "intent", "facts", "signals"])
      expect(model.requests[1].facts).toEqual({ message: "You are useless", emotion: "annoyed", style: "casual" })
      expect(state.signals).toEqual({ frustration: 1, trust: 0, confusion: 0, energy: 0.5 })
      expect(reply).toMatch(/^I'm sorry, that is frustrating\./)
    }).pipe(services))

  it.effect("records its scripts: before the model, on the draft and before delivery", () =>
    Effect.gen(function*() {
      const { inspect, play, writer } = yield* talk(`Fern: **Obviously** it will mend. ${unsigned}`)
      const turn = (yield* play([...toAdvice, "Eh"])).at(-1)
      expect(scriptsOf(turn, "before")).toContain("simplify")
      expect(writer.requests.at(-1).system).toContain("Use very simple words.")
      expect(scriptsOf(turn, "draft")).toEqual([
        "plain text",
        "drop what a sample said",
        "three sentences at most",
        "match their brevity"
      ])
      expect(turn.reply).toBe("Your plant leans because it grows towards the light.")
      expect(turn.state.scores.voice).toBe(0)
      expect(JSON.stringify((yield* inspect).entries)).toContain(`"phase":"delivery","name":"drop forbidden phrases"`)
    }).pipe(services))

  it.effect("takes nothing from a sample that is not true of this customer, and finds no copy perfect", () =>
    Effect.gen(function*() {
      const { said } = persona.communication.samples.ask
      expect((yield* (yield* talk(said)).send("I have a fig")).reply).toMatch(/^Thank you for telling me/)
      expect((yield* (yield* talk(inVoice)).send("Hello")).state.scores.coherence).toBeLessThan(0.9)
    }).pipe(services))

  it.effect("has its scripts adjusted by the scores of the last reply", () =>
    Effect.gen(function*() {
      const onPoint =
        "I have a fig: yellow leaves, yellow leaves. Your plant will mend leaf by leaf, and turn towards the light."
      const { play } = yield* talk([onPoint, onPoint, unsigned, unsigned])
      const [, , afterGood, afterPoor] = yield* play([...toAdvice, "All better"])
      expect(scriptsOf(afterGood, "before")).toEqual([])
      expect(scriptsOf(afterPoor, "before")).toEqual(expect.arrayContaining(["restore the voice", "recall a fact"]))
      expect(afterPoor.reply).toMatch(/Happy growing!$/)
    }).pipe(services))

  it.effect("writes an incoherent reply again, three times at most, and then sends a stock line", () =>
    Effect.gen(function*() {
      const { send, writer } = yield* talk([offPersona, inVoice, offPersona, offPersona, offPersona, inVoice])
      const mended = yield* send("Hello")
      expect([mended.reply, mended.state.drafts.length]).toEqual([inVoice, 2])
      expect(writer.requests.map(({ system }) => system.includes("Speak as Fern"))).toEqual([false, true])

      const { reply, state: { scores } } = yield* send("Hello")
      expect([reply, writer.requests.length]).toEqual([persona.communication.stockLines.welcome, 5])
      expect(scores.drift).toBeCloseTo(0.6 * mended.state.scores.drift + 0.4 * scores.coherence)
      expect(scriptsOf(yield* send("Hello"), "before"))
        .toEqual(expect.arrayContaining(["anchor the identity", "stay on the point"]))
    }).pipe(services))

  it.effect("is answered, and changes no stage, when both models are down or the message is too long", () =>
    Effect.gen(function*() {
      const { model, send } = yield* talk(GeneratorError.from(modelDown), scripted(modelDown))
      expect(yield* send("I have a fig")).toMatchObject({
        reply: expect.stringContaining("houseplants"),
        state: { stage: "init", facts: [], writerError: "The model is down." }
      })
      expect((yield* send("fig ".repeat(200))).reply).toContain("600 characters")
      expect(model.requests).toHaveLength(3)
    }).pipe(services))
})

it.effect("a conversation whose models are swapped loses neither its stage nor its facts", () =>
  Effect.gen(function*() {
    const runnerWith = (name: string, writer: Generator["Service"]) =>
      Runner.make(conversation).pipe(
        Effect.provide([Evaluator.layer({ ...judge(), model: name }), Generator.layer({ ...writer, model: name })])
      )
    const first = yield* runnerWith("first", scriptedGenerator(inVoice))
    for (const message of ["I am Sam", ...toAdvice]) yield* first.send("r", message, { orStart: {} })
    const { state: before } = yield* first.get("r")

    const writer = scriptedGenerator(inVoice)
    const { state } = yield* (yield* runnerWith("second", writer)).send("r", "It stands in the hall")
    expect([state.stage, state.stageChanges]).toEqual(["context-rich", before.stageChanges])
    expect(state.facts).toEqual([...before.facts, { topic: "light", text: "It stands in the hall" }])

    const [{ system }] = writer.requests
    const { communication, engagement, identity, role } = persona
    for (const part of [role, identity.character, communication.tone, engagement.approach, "I am Sam", ...toAdvice]) {
      expect(system).toContain(part)
    }
  }).pipe(services))
