import { evaluate, Evaluator, labelsOf, probabilitiesOf, topProbability } from "decigraph"
import { isEmbedded, layerProgress, makeBackend, messageOf, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { type Check, checks } from "../checkup.ts"
import type { Command } from "../commands.ts"
import { refuse } from "../options.ts"
import { isOutage } from "../rowWork.ts"
import { settingsOf } from "../wiring.ts"

const needed = 11

interface Finding {
  readonly type: Check["question"]["type"]
  readonly facts: string
  readonly expected: string
  readonly answered?: string
  readonly probability?: number
  readonly error?: string
  readonly ms: number
}

const examine = Effect.fnUntraced(function*({ expected, facts, question }: Check) {
  const start = performance.now()
  const outcome = yield* evaluate({ facts, questions: { check: question } }).pipe(
    Effect.map(({ answers: { check } }) => {
      const probability = topProbability(check)
      return { answered: labelsOf(question)[probabilitiesOf(check).indexOf(probability)]!, probability }
    }),
    Effect.catchIf((error) => !isOutage(error), ({ message }) => Effect.succeed({ error: message }))
  )
  const finding: Finding = { type: question.type, facts, expected, ...outcome, ms: performance.now() - start }
  return finding
})

const doctor: Command = Effect.fnUntraced(function*(args) {
  const settings = settingsOf(args)
  const { model } = settings
  const findings: Array<Finding> = []
  let file: string | null = null
  let loadMs: number | null = null

  const outage = yield* Effect.gen(function*() {
    const start = performance.now()
    const backend = yield* makeBackend(model, settings)
    const run = (check: Check) => Effect.provideService(examine(check), Evaluator, backend)
    if (backend.file !== undefined) file = yield* backend.file
    if (isEmbedded(model)) {
      yield* run({ ...checks[0]!, facts: "Hello" })
      loadMs = Math.round(performance.now() - start)
    }
    for (const check of checks) findings.push(yield* run(check))
  }).pipe(Effect.provide(layerProgress), Effect.match({ onSuccess: () => undefined, onFailure: messageOf }))

  const wrong = findings.filter(({ answered, expected }) => answered !== expected)
  const right = findings.length - wrong.length
  const msPerQuestion = findings.length === 0 ? null : findings.reduce((sum, { ms }) => sum + ms, 0) / findings.length
  const error = outage ?? (right >= needed ? undefined : (
    `${model} got ${right} of ${checks.length} easy questions right, and a working model gets ${needed}. ` +
    (wrong.find((finding) => finding.error)?.error ?? "")
  ).trim())

  if (args.json === true) {
    const total = checks.length
    const ok = error === undefined
    yield* Terminal.printJson({
      ok,
      model,
      file,
      right,
      total,
      msPerQuestion,
      loadMs,
      node: process.version,
      wrong,
      error
    })
  } else if (msPerQuestion !== null) {
    yield* Terminal.print(Terminal.table([
      ["Model", model],
      ...(file === null ? [] : [["File", file], ["Loading", `${loadMs} ms`]]),
      ["Speed", `${msPerQuestion.toFixed(0)} ms a question`],
      ["Right", `${right} of ${checks.length}${error === undefined ? ": it works" : ""}`],
      ...wrong.map((
        { answered = "no answer", expected, facts }
      ) => ["Wrong", `${facts} (${answered}, not ${expected})`])
    ]))
  }
  if (error !== undefined) return yield* refuse(error)
})

export default doctor
