import { assert, describe, it } from "@effect/vitest"
import { choice, evaluate, Evaluator, Graph, isSure, type Json, noul, type QuestionMap, score } from "decigraph"
import { SystemOne } from "decigraph/models"
import { harness, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { onMock, yesOrNo } from "./support.ts"
import { toyProvider } from "./toyProvider.ts"

interface Stated {
  readonly type: string
  readonly noul?: Json
  readonly choice?: string
  readonly probabilities?: Record<string, Json>
}

const usage = { input_tokens: 300, output_tokens: 0 }

/** One answer to the question `q`, in each API's form. */
const dialects = {
  "systemone:jev-latest": (answer: Stated) => ({ model: "m-1", usage, answers: { q: answer } }),
  "decisions:gpt-6-luna": ({ choice, noul, probabilities = {}, type }: Stated) => ({
    model: "m-1",
    usage,
    answers: [{
      name: "q",
      type: type === "noul" ? "predicate" : type,
      probability: noul,
      choice,
      probabilities: Object.entries(probabilities).map(([value, probability]) => ({ value, probability }))
    }]
  })
}

const pick = (labels: Iterable<string>) => ({
  q: choice("Which?", Object.fromEntries(Array.from(labels, (label) => [label, null])))
})

const Pick = Graph.define("pick", {
  state: Schema.Struct({}),
  initial: {},
  output: Schema.String,
  start: "judge",
  nodes: { judge: { to: [] } }
})
const graph = Pick.build({
  judge: Pick.decision("judge", {
    questions: pick("abc"),
    facts: { schema: Schema.String, select: ({ message }) => message },
    handle: ({ answers, finish }) => finish(`sure: ${isSure(answers.q, 0.333)}`),
    fallback: ({ error, finish }) => finish(`${error.reason}: ${error.question}`)
  })
})

describe.each(Object.entries(dialects))("replies of %s", (model, write) => {
  const stating = (answer: Stated) => onMock(model, () => write(answer))
  const journalled = Effect.fnUntraced(function*(answer: Stated) {
    const run = yield* Effect.provideService(harness(graph), Evaluator, (yield* stating(answer)).evaluator)
    const { output } = yield* run.send("Hello")
    const { entries } = yield* run.inspect
    return {
      output,
      call: entries.find((entry) => entry.type === "evaluated")!,
      step: entries.find((entry) => entry.type === "step")!
    }
  })

  it.live("three labels at 0.33 are a third each, for the gate and the journal alike", () =>
    Effect.gen(function*() {
      const { call, output } = yield* journalled({
        type: "choice",
        choice: "c",
        probabilities: { a: 0.33, b: 0.33, c: 0.33 }
      })
      assert.strictEqual(output, "sure: true")
      for (const weight of call.weights!.q!) assert.closeTo(weight, 1 / 3, 1e-12)
    }))

  it.live("in a near tie, the probabilities decide", () =>
    Effect.gen(function*() {
      const { ask } = yield* stating({ type: "choice", choice: "a", probabilities: { b: 0.5, a: 0.49 } })
      assert.strictEqual((yield* ask(pick("ab"))).q.choice, "b")
    }))

  it.live("a noul may be exactly 0 or 1", () =>
    Effect.gen(function*() {
      for (const noul of [0, 1]) {
        assert.strictEqual((yield* (yield* stating({ type: "noul", noul })).ask(yesOrNo)).q.noul, noul)
      }
    }))

  const many = Array.from({ length: 200 }, (_, index) => `label${index}`)
  const flat = (value: number) => ({
    type: "choice",
    probabilities: Object.fromEntries(many.map((label) => [label, value]))
  })
  const invalid: Record<string, readonly [QuestionMap, Stated]> = {
    "200 labels at 0": [pick(many), flat(0)],
    "200 labels that add up to 0.8": [pick(many), flat(0.004)],
    "a choice far below the top": [pick("ab"), { type: "choice", choice: "b", probabilities: { a: 0.9, b: 0.1 } }],
    "a choice that is no label": [pick("ab"), { type: "choice", choice: "z", probabilities: { a: 0.9, b: 0.1 } }],
    "a missing label": [pick("ab"), { type: "choice", probabilities: { a: 1 } }],
    "a label too many": [pick("ab"), { type: "choice", probabilities: { a: 1, b: 0, c: 0.5 } }],
    "a probability as text": [pick("ab"), { type: "choice", probabilities: { a: "1", b: 0 } }],
    "a noul of -0.2": [yesOrNo, { type: "noul", noul: -0.2 }],
    "a noul of 1.4": [yesOrNo, { type: "noul", noul: 1.4 }],
    "a noul of null": [yesOrNo, { type: "noul", noul: null }],
    "another type of answer": [pick("ab"), { type: "noul", noul: 1 }],
    "an answer under another name": [{ toString: yesOrNo.q }, { type: "noul", noul: 1 }]
  }
  it.live.each(Object.keys(invalid))("%s is invalid, and is not retried", (fault) =>
    Effect.gen(function*() {
      const [questions, answer] = invalid[fault]!
      const { requests, weigh } = yield* stating(answer)
      assert.deepInclude(yield* Effect.flip(weigh(questions)), {
        reason: "InvalidReply",
        question: Object.keys(questions)[0]
      })
      assert.lengthOf(requests, 1)
    }))

  it.live("a refusal names the question, and reaches the fallback", () =>
    Effect.gen(function*() {
      assert.strictEqual((yield* journalled({ type: "refusal" })).output, "Refused: q")
    }))

  it.live("a paid reply that is invalid has its usage, its failure and the fallback recorded", () =>
    Effect.gen(function*() {
      const { call, step } = yield* journalled({ type: "choice", probabilities: { a: 0, b: 0, c: 0 } })
      assert.deepStrictEqual(call.usage, { inputTokens: 300, outputTokens: 0 })
      assert.strictEqual(call.error?.reason, "InvalidReply")
      assert.isTrue(step.fellBack)
    }))
})

describe("requests", () => {
  const questions = {
    late: noul("Is it late?", { true: "Past its date", false: null, about: ["order"] }),
    bare: noul("Is it paid?"),
    team: choice({ post: "Parcels", other: null }),
    tone: score("How angry?", ["calm", "angry"])
  }

  it.live("System One gets only fields that every server takes", () =>
    Effect.gen(function*() {
      const { requests, weigh } = yield* onMock("systemone:jev-latest", toyProvider)
      yield* weigh(questions, { order: "late" }, "Be fair.")
      assert.strictEqual(requests[0]!.path, "/v1/systemone")
      assert.deepStrictEqual<unknown>(requests[0]!.body, {
        model: "jev-latest",
        state: { order: "late" },
        questions: {
          late: {
            type: "noul",
            instructions: "Be fair.\n\nIs it late?\n\nJudge only by `order`.",
            criteria: { true: "Past its date" }
          },
          bare: { type: "noul", instructions: "Be fair.\n\nIs it paid?" },
          team: {
            type: "choice",
            instructions: "Be fair.\n\nWhich option fits the facts best?",
            criteria: questions.team.criteria
          },
          tone: { type: "score", instructions: "Be fair.\n\nHow angry?", criteria: ["calm", "angry"] }
        }
      })
    }))

  it.live("OpenAI Decisions gets a noul's criteria in its instructions, and no null description", () =>
    Effect.gen(function*() {
      const { requests, weigh } = yield* onMock("decisions:gpt-6-luna", toyProvider)
      yield* weigh({ late: questions.late, team: questions.team }, { order: "late" })
      assert.strictEqual(requests[0]!.path, "/v1/decisions")
      assert.deepStrictEqual(requests[0]!.body.questions, [
        {
          type: "predicate",
          name: "late",
          instructions: "Is it late?\n\nJudge only by `order`.\n\nYes means: Past its date"
        },
        {
          type: "choice",
          name: "team",
          instructions: "Which option fits the facts best?",
          choices: [{ value: "post", description: "Parcels" }, { value: "other" }]
        }
      ])
    }))
})

describe("answering as a System One server", () => {
  it.effect("a request is read, and its answers are written with a legend", () =>
    Effect.gen(function*() {
      const levels = ["calm", { mood: "angry" }]
      const body = {
        state: [],
        extra: 1,
        questions: { tone: { type: "score", criteria: levels }, ...pick("ab"), n: yesOrNo.q }
      }
      const request = yield* SystemOne.readRequest(body)
      const evaluation = yield* Effect.provide(
        evaluate(request),
        scripted({ tone: { 1: 0.75 }, q: "b", n: 0.25 }).layer
      )
      const response = SystemOne.writeResponse(request.questions, { ...evaluation, usage: { inputTokens: 5 } })
      assert.deepStrictEqual(yield* Schema.decodeEffect(SystemOne.Response)(response), {
        model: "scripted",
        usage: { input_tokens: 5, output_tokens: null },
        answers: {
          tone: {
            type: "score",
            score: 0.75,
            legend: { 0: levels[0]!, 1: levels[1]! },
            probabilities: { 0: 0.25, 1: 0.75 },
            confidence: 0.5
          },
          q: { type: "choice", choice: "b", probabilities: { a: 0, b: 1 }, confidence: 1 },
          n: { type: "noul", noul: 0.25 }
        }
      })
      const { weights } = yield* SystemOne.readResponse(request.questions, response, "any")
      assert.deepStrictEqual(weights, { tone: [0.25, 0.75], q: [0, 1], n: [0.75, 0.25] })
    }))

  it.effect("a bad request names what is wrong", () =>
    Effect.gen(function*() {
      const faultOf = (body: unknown) => Effect.map(Effect.flip(SystemOne.readRequest(body)), ({ message }) => message)
      assert.match(yield* faultOf({ state: null, questions: yesOrNo }), /Expected text, an object or a list.*state/)
      assert.match(yield* faultOf({ state: "" }), /Missing key.*questions/)
      assert.match(yield* faultOf({ state: "", questions: { tone: score(["one"]) } }), /"tone" needs 2 to 10 levels/)
    }))

  it.effect("questions and labels named like Object's members are kept", () =>
    Effect.gen(function*() {
      const text = `{"__proto__":{"type":"choice","criteria":{"__proto__":null,"constructor":null}}}`
      const { questions } = yield* SystemOne.readRequest({ state: "", questions: JSON.parse(text) })
      assert.strictEqual(JSON.stringify(questions), text)
    }))
})
