import { Evaluator, type EvaluatorRequest } from "decigraph"
import { bisect, drawTrace } from "decigraph/patterns"
import { modelDown, scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as fc from "fast-check"
import { expect, it } from "vitest"
import { failure, play, runOn, tooLong } from "./support.ts"

const options = { question: "Is the needle here?", atLeast: 0.5, size: 1, maxEvaluations: 1000 }
const numbers = Array.from({ length: 64 }, (_, index) => index)
const seeking = (...needles: ReadonlyArray<unknown>) => ({ facts }: EvaluatorRequest) => ({
  holds: needles.some((needle) => (facts as ReadonlyArray<unknown>).includes(needle))
})

it("finds one item of 64 in 12 reads", async () => {
  expect(await play(seeking(41), bisect({ ...options, input: numbers })))
    .toMatchObject({ reason: "found", found: [{ start: 41, end: 42, value: [41] }], usage: { reads: 12 } })
})

it("follows each half that passes, or the best of them with a beam", async () => {
  const { found } = await play(seeking(3, 60), bisect({ ...options, input: numbers }))
  expect(found.map(({ value }) => value)).toEqual([[3], [60]])
  const rising = ({ facts }: EvaluatorRequest) => ({ holds: 0.5 + Math.max(...facts as Array<number>) / 200 })
  const best = await play(rising, bisect({ ...options, input: numbers, beam: 2 }))
  expect(best.found.map(({ value }) => value)).toEqual([[63], [62]])
})

it("says so when no half passes", async () => {
  expect(await play(seeking(), bisect({ ...options, input: numbers })))
    .toMatchObject({ reason: "notFound", found: [], usage: { reads: 2 } })
})

it.each([
  ["paragraphs", "One. Two.\n\nThree and four. Five and six. Ten.", 35, [
    "One. Two.",
    "Three and four. Five and six. Ten."
  ]],
  ["sentences, not wrapped lines", "It is here, e.g. in\nthis. Not\nthere.", 30, [
    "It is here, e.g. in\nthis.",
    "Not\nthere."
  ]],
  ["words", "  alpha beta gamma ", 10, ["alpha", "beta gamma"]],
  ["whole characters", "👩‍👩‍👧é", 1, ["👩‍👩‍👧", "é"]]
])("cuts text between %s", async (_, input, size, parts) => {
  const { found } = await play({ holds: true }, bisect({ ...options, input, size }))
  expect(found.map(({ value }) => value)).toEqual(parts)
})

it("drops nothing of any text, whatever the model's window", async () => {
  const bits = fc.constantFrom("word", " ", ". ", "\n", "\n\n", "😀", "。", "x".repeat(30), "Next")
  const text = fc.array(bits, { maxLength: 40 }).map((parts) => parts.join(""))
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.integer({ min: 2, max: 80 }),
      fc.integer({ min: 2, max: 80 }),
      async (input, size, fits) => {
        const script = ({ facts }: EvaluatorRequest) => (facts as string).length > fits ? tooLong : { holds: true }
        const { found } = await play(script, bisect({ ...options, input, size }))
        expect(found.map(({ value }) => value).join("").replace(/\s/g, "")).toBe(input.replace(/\s/g, ""))
        for (const { end, start, value } of found) {
          expect(value).toBe(input.slice(start, end))
          expect(value.length).toBeLessThanOrEqual(Math.min(size, fits))
          expect(value.isWellFormed() && value !== "").toBe(true)
        }
      }
    ),
    { seed: 1, numRuns: 150 }
  )
})

it("learns the window from a few refusals, or from none when it is given", async () => {
  const script = (request: EvaluatorRequest) => (request.facts as string).length > 8 ? tooLong : seeking(63)(request)
  const learnt = await play(script, bisect({ ...options, input: numbers }))
  expect(learnt).toMatchObject({ found: [{ value: [63] }], usage: { evaluations: 16, reads: 14 } })
  const told = await play(script, bisect({ ...options, input: numbers, window: 8 }))
  expect(told.usage).toMatchObject({ evaluations: 14, reads: 14 })
})

it("fails soon when even one item is too long", async () => {
  expect(await failure(tooLong, bisect({ ...options, input: numbers })))
    .toMatchObject({ reason: "ModelFailed", cause: { reason: "TooLong" }, usage: { evaluations: 6 } })
})

it("returns what the budget left unread", async () => {
  const { reason, unread } = await play(seeking(3), bisect({ ...options, input: numbers, maxEvaluations: 3 }))
  expect([reason, ...unread.map(({ end, start }) => [start, end])]).toEqual(["budget", [0, 8], [8, 16], [16, 32]])
  const none = await play([], bisect({ ...options, input: numbers, maxEvaluations: 0 }))
  expect(none.unread.flatMap(({ value }) => value)).toEqual(numbers)
})

it.each([[""], [" \n "], [[]]])("finds nothing in %j, with no call", async (input) => {
  expect(await play([], bisect({ ...options, input }))).toMatchObject({ reason: "notFound", trace: [] })
})

it("refuses a size of 0", async () => {
  expect((await failure([], bisect({ ...options, input: "a", size: 0 }))).message).toContain(`bisect: "size" must be`)
})

it("keeps the answers that came beside a failure", async () => {
  const error = await failure(
    [{ holds: true }, { holds: false }, modelDown, { holds: true }],
    bisect({ ...options, input: numbers })
  )
  expect(error.usage).toMatchObject({ evaluations: 4, reads: 3 })
  expect(error.trace.map(({ subject }) => subject)).toEqual(["[0, 32)", "[32, 64)", "[16, 32)"])
})

it("keeps to its concurrency", async () => {
  const model = scripted({ holds: true })
  let [running, most] = [0, 0]
  const weigh: typeof model.weigh = Effect.fnUntraced(function*(request) {
    most = Math.max(most, ++running)
    yield* Effect.yieldNow
    running--
    return yield* model.weigh(request)
  })
  await runOn({ ...model, weigh }, bisect({ ...options, input: numbers, concurrency: 3 }))
  expect(most).toBe(3)
})

it("cancels the evaluations in flight when it is interrupted", async () => {
  let cancelled = 0
  const stalled = Evaluator.backend({
    model: "stalled",
    weigh: () => Effect.onInterrupt(Effect.never, () => Effect.sync(() => cancelled++))
  })
  await runOn(stalled, Effect.timeoutOption(bisect({ ...options, input: numbers, window: 8 }), 50))
  expect(cancelled).toBe(4)
})

it("draws a user's text without its control characters", async () => {
  const { trace } = await play({ holds: true }, bisect({ ...options, input: "a\u001B[2J\nb", size: 20 }))
  expect(drawTrace(trace)).toBe(`└─ [0, 7) "a [2J b" - accepted 1.00`)
})
