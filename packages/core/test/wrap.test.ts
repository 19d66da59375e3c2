import { assert, describe, it } from "@effect/vitest"
import { Evaluator, EvaluatorError, type EvaluatorRequest, type EvaluatorService, noul, noUsage, Wrap } from "decigraph"
import { modelDown, scripted } from "decigraph/testing"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as TestClock from "effect/testing/TestClock"
import * as fc from "fast-check"

const usage = { inputTokens: 90, outputTokens: 10 }
const about = (facts: string | number): EvaluatorRequest => ({ facts, questions: { q: noul("Is it so?") } })

/** A model that takes a second over each call, and fails with each of `failures` before it answers. */
const slowModel = (...failures: ReadonlyArray<EvaluatorError>) => {
  const seen = { starts: [] as Array<number>, cancelled: 0 }
  const model = Evaluator.backend({
    model: "slow",
    weigh: Effect.fnUntraced(function*() {
      const failure = failures[seen.starts.push(yield* Clock.currentTimeMillis) - 1]
      yield* Effect.onInterrupt(Effect.sleep(1000), () => Effect.sync(() => seen.cancelled++))
      return failure ? yield* failure : { weights: { q: [0.25, 0.75] }, model: "slow", usage }
    })
  })
  return { model, seen }
}

/** Runs an effect to its end on the test clock. */
const finished = Effect.fnUntraced(function*<A, E>(effect: Effect.Effect<A, E>) {
  const fiber = yield* Effect.forkChild(effect)
  yield* TestClock.adjust("1 hour")
  return yield* Fiber.join(fiber)
})

/** Asks about all the facts at once, and gives each reply or error. */
const askAll = (evaluator: EvaluatorService, facts: ReadonlyArray<string | number>) =>
  finished(
    Effect.forEach(facts, (one) => Effect.catch(evaluator.weigh(about(one)), Effect.succeed), {
      concurrency: "unbounded"
    })
  )

const reasonOf = (outcome: object | undefined): string => outcome instanceof EvaluatorError ? outcome.reason : "ok"

it("a setting that makes no sense is refused where it is written", () => {
  assert.throws(() => Wrap.timeout(0), /timeout/)
  assert.throws(() => Wrap.retry({ times: -1 }), /times/)
  assert.throws(() => Wrap.limit({ concurrency: 0 }), /concurrency/)
  assert.throws(() => Wrap.limit({ perSecond: NaN }), /perSecond/)
  assert.throws(() => Wrap.cache({ capacity: 0.5 }), /capacity/)
  assert.throws(() => Wrap.budget({ tokens: NaN }), /tokens/)
  assert.throws(() => Wrap.fallback(slowModel().model, { atLeast: 2 }), /atLeast/)
})

it.effect("a timeout cancels the model", () =>
  Effect.gen(function*() {
    const { model, seen } = slowModel()
    assert.deepStrictEqual((yield* askAll(Wrap.timeout(500)(model), [1])).map(reasonOf), ["Timeout"])
    assert.strictEqual(seen.cancelled, 1)
  }))

describe("retry", () => {
  const busy = (retryAfterMs?: number) => new EvaluatorError({ reason: "RateLimited", message: "Busy.", retryAfterMs })

  it.effect("waits as the server asks, or else backs off, and adds up what the tries cost", () =>
    Effect.gen(function*() {
      const { model, seen } = slowModel(
        busy(7000),
        new EvaluatorError({ reason: "Unavailable", message: "Down.", usage })
      )
      const [reply] = yield* askAll(Wrap.retry()(model), [1])
      assert.deepInclude(reply, { attempts: 3, usage: { inputTokens: 180, outputTokens: 20 } })
      assert.strictEqual(seen.starts[1], 8000)
      assert.closeTo(seen.starts[2]! - 9000, 875, 125)
    }))

  it.effect("a try of unknown cost leaves the total unknown", () =>
    Effect.gen(function*() {
      assert.deepInclude((yield* askAll(Wrap.retry()(slowModel(modelDown).model), [1]))[0], { attempts: 2, usage: {} })
    }))

  it.effect("gives up after its tries, on a lasting failure, and on a wait that is too long", () =>
    Effect.gen(function*() {
      const refused = new EvaluatorError({ reason: "Refused", message: "No." })
      for (const [failure, attempts] of [[busy(), 3], [refused, 1], [busy(61_000), 1]] as const) {
        const [error] = yield* askAll(Wrap.retry()(slowModel(failure, failure, failure).model), [1])
        assert.deepInclude(error, { reason: failure.reason, attempts })
      }
    }))
})

it.effect("a limit bounds both concurrency and rate", () =>
  Effect.gen(function*() {
    const { model, seen } = slowModel()
    yield* askAll(Wrap.limit({ concurrency: 2, perSecond: 4 })(model), [1, 2, 3, 4, 5])
    assert.deepStrictEqual(seen.starts, [0, 250, 1000, 1250, 2000])
  }))

describe("cache", () => {
  it.effect("identical requests share one call, whose cost is given once", () =>
    Effect.gen(function*() {
      const { model, seen } = slowModel()
      const cached = Wrap.cache()(model)
      const replies = [...yield* askAll(cached, [1, 1]), ...yield* askAll(cached, [1])]
      assert.lengthOf(seen.starts, 1)
      assert.sameDeepMembers(replies.map((reply) => [reply.attempts ?? 1, reply.usage]), [
        [1, usage],
        [0, noUsage],
        [0, noUsage]
      ])
    }))

  it.effect("keeps only the replies used last, and no failure", () =>
    Effect.gen(function*() {
      const cached = Wrap.cache({ capacity: 2 })(slowModel(modelDown).model)
      const outcomes = yield* Effect.forEach("aabacab".split(""), (facts) => askAll(cached, [facts]))
      assert.deepStrictEqual(outcomes.map(([outcome]) => outcome!.attempts ?? 1), [1, 1, 1, 0, 1, 0, 1])
    }))

  it.effect("a shared call is cancelled only when all its callers are", () =>
    Effect.gen(function*() {
      const { model, seen } = slowModel()
      const cached = Wrap.cache()(model)
      const impatient = (facts: number) => Effect.ignore(Wrap.timeout(500)(cached).weigh(about(facts)))
      const [, reply] = yield* finished(Effect.all([impatient(1), cached.weigh(about(1))], { concurrency: 2 }))
      assert.deepStrictEqual([reply.usage, seen.cancelled], [usage, 0])
      yield* finished(Effect.all([impatient(2), impatient(2)], { concurrency: 2 }))
      assert.strictEqual(seen.cancelled, 1)
      assert.deepStrictEqual((yield* askAll(cached, [2])).map(reasonOf), ["ok"])
    }))
})

describe("budget", () => {
  it("however many ask at once, calls never pass their limit, nor tokens by more than one call", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(8), fc.nat(900), fc.integer({ min: 1, max: 12 }), async (calls, tokens, callers) => {
        const { model, seen } = slowModel()
        const asked = askAll(Wrap.budget({ calls, tokens })(model), Array.from({ length: callers }, (_, id) => id))
        const reasons = (await Effect.runPromise(Effect.provide(asked, TestClock.layer()))).map(reasonOf)
        const allowed = Math.min(callers, calls, Math.ceil(tokens / 100))
        assert.lengthOf(seen.starts, allowed)
        assert.lengthOf(reasons.filter((reason) => reason === "BudgetExceeded"), callers - allowed)
      }),
      { seed: 13, numRuns: 40 }
    ))

  it.effect("an answer from a cache costs nothing", () =>
    Effect.gen(function*() {
      const limited = Wrap.budget({ calls: 2 })(Wrap.cache()(slowModel().model))
      assert.deepStrictEqual((yield* askAll(limited, [1, 1, 1, 1, 1])).map(reasonOf), Array(5).fill("ok"))
    }))

  it.effect("tokens that are not reported are not free", () =>
    Effect.gen(function*() {
      const limited = Wrap.budget({ tokens: 10 })(slowModel(modelDown).model)
      assert.deepStrictEqual((yield* askAll(limited, [1, 2])).map(reasonOf), ["Unavailable", "BudgetExceeded"])
    }))

  it.effect("the end of the time cancels what runs, and refuses what follows", () =>
    Effect.gen(function*() {
      const { model, seen } = slowModel()
      const limited = Wrap.budget({ time: 1500 })(Wrap.limit({ concurrency: 1 })(model))
      const outcomes = [...yield* askAll(limited, [1, 2]), ...yield* askAll(limited, [3])]
      assert.deepStrictEqual(outcomes.map(reasonOf), ["ok", "BudgetExceeded", "BudgetExceeded"])
      assert.strictEqual(seen.cancelled, 1)
    }))
})

describe("fallback", () => {
  const request = { facts: "Facts", questions: { easy: noul("Easy?"), hard: noul("Hard?") } }
  const small = scripted({ easy: 0.05, hard: 0.5 })

  it.effect("a failure goes to the other model, and both failures are told", () =>
    Effect.gen(function*() {
      const [reply] = yield* askAll(Wrap.fallback(slowModel().model)(scripted(modelDown)), [1])
      assert.deepInclude(reply, { model: "slow", attempts: 2 })
      const refused = scripted(new EvaluatorError({ reason: "Refused", message: "No." }))
      const error = yield* Effect.flip(Wrap.fallback(refused)(scripted(modelDown)).weigh(request))
      assert.match(error.message, /is down.*No\./)
    }))

  it.effect("only the unsure questions go to the other model", () =>
    Effect.gen(function*() {
      const large = scripted({ hard: 1 })
      const both = Wrap.fallback(large, { atLeast: 0.9 })(small)
      assert.deepStrictEqual((yield* both.weigh(request)).weights, { easy: [0.95, 0.05], hard: [0, 1] })
      assert.deepStrictEqual(large.requests.map(({ questions }) => Object.keys(questions)), [["hard"]])
      assert.notStrictEqual(yield* both.identity(), yield* small.identity())
    }))

  it.effect("unsure answers stand if the other model fails", () =>
    Effect.gen(function*() {
      const { weights } = yield* Wrap.fallback(scripted(modelDown), { atLeast: 0.9 })(small).weigh(request)
      assert.deepStrictEqual(weights.hard, [0.5, 0.5])
    }))
})
