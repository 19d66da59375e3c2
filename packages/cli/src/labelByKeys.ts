import { isJsonObject, type Journal, labelsOf, Ledger, type Question, type RunError, textOf } from "decigraph"
import { Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { on } from "node:events"
import { emitKeypressEvents, type Key } from "node:readline"

/** What a key does: give a label, or move about. */
type Choice = { readonly label: string } | "skip" | "back" | "quit"

/** The keys of a choice's labels, in order. `q` quits. A choice with more labels is searched by typing. */
const choiceKeys = "123456789abcdefghijklmnoprstuvwxyz"
const matchesShown = 8
const longestFact = 4000

const keysOf = (question: Question): string | undefined =>
  question.type === "noul"
    ? "ny"
    : question.type === "score"
    ? "0123456789"
    : labelsOf(question).length <= choiceKeys.length
    ? choiceKeys
    : undefined

/** The model's own answer is left out, since people tend to agree with what they are shown. */
const describeCase = ({ facts }: Ledger.Decision): string =>
  (isJsonObject(facts) ? Object.entries(facts) : [["facts", facts] as const])
    .map(([name, value]) =>
      `  ${name}: ${Terminal.clipped(typeof value === "string" ? value : JSON.stringify(value), longestFact)}`
    )
    .join("\n")

const describeOptions = (question: Question): string => {
  const keys = keysOf(question)
  if (keys === undefined) return "  Type part of a label, then Enter."
  const criteria = (question.criteria ?? {}) as Readonly<Record<string, Parameters<typeof textOf>[0]>>
  return Terminal.table(
    labelsOf(question).map((
      label,
      index
    ) => [`  [${keys[index]}]`, label, Terminal.clipped(textOf(criteria[label]), 200)])
  )
}

/** Reads standard input a key at a time until the scope closes. Its end reads as Escape. */
const keyboard: Effect.Effect<Effect.Effect<Key>, never, Scope.Scope> = Effect.acquireRelease(
  Effect.sync(() => {
    emitKeypressEvents(process.stdin.setRawMode(true))
    return on(process.stdin, "keypress", { close: ["end"] })
  }),
  () => Effect.sync(() => process.stdin.setRawMode(false).pause())
).pipe(
  Effect.map((presses) =>
    Effect.map(
      Effect.promise(() => presses.next()),
      ({ done, value }): Key => done ? { name: "escape" } : value[1] as Key
    )
  )
)

const isQuit = ({ ctrl, name }: Key): boolean => name === "escape" || (ctrl === true && (name === "c" || name === "d"))

const pickByKey = Effect.fnUntraced(function*(
  labels: ReadonlyArray<string>,
  keys: string,
  nextKey: Effect.Effect<Key>
): Effect.fn.Return<Choice> {
  while (true) {
    const key = yield* nextKey
    if (isQuit(key) || key.name === "q") return "quit"
    if (key.name === "space") return "skip"
    if (key.name === "backspace") return "back"
    const label = key.sequence?.length === 1 ? labels[keys.indexOf(key.sequence.toLowerCase())] : undefined
    if (label !== undefined) return { label }
  }
})

const pickByTyping = Effect.fnUntraced(function*(
  labels: ReadonlyArray<string>,
  nextKey: Effect.Effect<Key>
): Effect.fn.Return<Choice> {
  let typed = ""
  while (true) {
    // The shortest first, or a label that is part of another could never be reached.
    const matches = labels.filter((label) => label.toLowerCase().includes(typed)).sort((a, b) => a.length - b.length)
    const line = Terminal.clipped(
      `${typed}_ ${matches.slice(0, matchesShown).join(" | ")}`,
      process.stdout.columns || 80
    )
    process.stdout.write(`${line}\r`)
    const key = yield* nextKey
    process.stdout.write("\u001b[K")
    if (isQuit(key)) return "quit"
    if (typed === "" && key.name === "space") return "skip"
    if (typed === "" && key.name === "backspace") return "back"
    if (key.name === "return" && typed !== "" && matches.length > 0) return { label: matches[0]! }
    if (key.name === "backspace") typed = typed.slice(0, -1)
    else if (/^\P{Cc}$/u.test(key.sequence ?? "")) typed += key.sequence!.toLowerCase()
  }
})

interface Asked {
  readonly decision: Ledger.Decision
  readonly name: string
  readonly place: number
  isLabelled: boolean
}

/** Lets a person label a random sample at a key a question. Each label is stored as it is given. */
export const labelByKeys = Effect.fnUntraced(function*(
  drawn: Stream.Stream<Ledger.Drawn, RunError, Journal>,
  { by, size }: { readonly by: string; readonly size: number }
): Effect.fn.Return<void, RunError, Journal | Scope.Scope> {
  const nextKey = yield* keyboard
  const asked: Array<Asked> = []

  const ask = Effect.fnUntraced(function*({ decision, name, place }: Asked) {
    const question = decision.questions![name]!
    yield* Terminal.print(`\n${place} of ${size}  ${decision.node}  ${decision.id}`, "dim")
    yield* Terminal.print(describeCase(decision), "bold")
    yield* Terminal.print(`\n${name}: ${textOf(question.instructions)}\n${describeOptions(question)}`)
    yield* Terminal.print("  Space skips, Backspace goes back, Esc stops.", "dim")
    const keys = keysOf(question)
    return yield* keys === undefined
      ? pickByTyping(labelsOf(question), nextKey)
      : pickByKey(labelsOf(question), keys, nextKey)
  })

  let place = 0
  const labelOne = Effect.fnUntraced(function*({ decision, open }: Ledger.Drawn) {
    let at = asked.length
    place++
    asked.push(...open.map((name) => ({ decision, name, place, isLabelled: false })))
    while (at < asked.length) {
      const item = asked[at]!
      const choice = yield* ask(item)
      if (choice === "quit") return false
      at = choice === "back" ? Math.max(0, at - 1) : at + 1
      if (typeof choice === "string") continue
      yield* Ledger.label({ decision: item.decision.id, question: item.name, label: choice.label, by })
      yield* Terminal.print(`  -> ${choice.label}`)
      item.isLabelled = true
    }
    return true
  })

  yield* Stream.runForEachWhile(drawn, labelOne)
  if (place === 0) return yield* Terminal.print("There are no decisions left to draw.")
  const open = asked.filter(({ isLabelled }) => !isLabelled).length
  const warning =
    ` Left open: ${open}. They come first next time, and until then a certificate counts them as mistakes.`
  yield* Terminal.print(`\nLabels added: ${asked.length - open}.${open > 0 ? warning : ""}`)
}, Effect.scoped)
