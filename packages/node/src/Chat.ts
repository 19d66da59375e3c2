import {
  answersFrom,
  type App,
  type AppServices,
  type EntryOf,
  type Graph,
  type Journal,
  noUsage,
  RunError,
  streamTurn,
  type Turn
} from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { appOf, runnerOf } from "./Apps.ts"
import { describeAnswers } from "./Describe.ts"
import { pipedLines, typedLines } from "./internal/messages.ts"
import { messageOf } from "./Main.ts"
import { clipped, print, printJson, printNote } from "./Terminal.ts"

/** How to hold a conversation. */
export interface ChatOptions {
  /** The run to go on with, or to start if it is new. Default: a new one. */
  readonly run?: string | undefined
  /** Prints a line of JSON for each message, and nothing else. */
  readonly json?: boolean | undefined
  /** A note to show, dimmed, under each reply. */
  readonly footnote?: ((turn: Turn) => string) | undefined
  /** Messages to play when piped input has none. */
  readonly ifNoInput?: ReadonlyArray<string> | undefined
}

const hasReason = (...reasons: ReadonlyArray<RunError["reason"]>) => (error: unknown): boolean =>
  error instanceof RunError && reasons.includes(error.reason)

/** After these, no later message could fare better. */
const isFatal = hasReason("Storage", "Corrupt", "GraphChanged")

const hasEnded = (turn: Turn | undefined): boolean => turn?.status === "finished" || turn?.status === "cancelled"

const sideLine = ({ error, node, questions, weights }: EntryOf<"evaluated">): string =>
  `  · ${node}  ${weights ? describeAnswers(answersFrom(questions, weights)) : `no answer: ${error?.message}`}`

/**
 * Holds a conversation on standard input and output, a message per line, until the input ends. A turn that fails is
 * reported, and the next message is still taken. Gives the last turn, if there was one.
 */
export const chat = Effect.fnUntraced(function*(
  appOrGraph: App | Graph.Graph,
  { footnote, json = false, run = crypto.randomUUID(), ifNoInput = [] }: ChatOptions = {}
): Effect.fn.Return<Turn | undefined, unknown, AppServices | Journal | Scope.Scope> {
  const app = appOf(appOrGraph)
  const runner = yield* runnerOf(app)
  const encodeState = Schema.encodeUnknownEffect(Schema.toCodecJson(app.graph.definition.state))
  const isTyped = process.stdin.isTTY && !json
  const stored = Effect.catchIf(runner.get(run), hasReason("NotFound"), () => Effect.undefined)

  // This finishes a turn that was cut off, and refuses a run that cannot go on before anything is typed.
  let latest = yield* Effect.catch(
    runner.resume(run),
    (error) => isFatal(error) || hasReason("InvalidInput")(error) ? Effect.fail(error) : stored
  )
  const opening = latest === undefined ? app.greeting : latest.reply
  if (!json && opening) yield* print(opening)

  const show = Effect.fnUntraced(function*(reply: string, usage: Turn["usage"], error?: string) {
    if (error !== undefined) yield* printNote(`Error: ${error}`)
    if (!json) return reply === "" ? undefined : yield* print(reply)
    const state = yield* encodeState(latest === undefined ? app.graph.definition.initial : latest.state)
    yield* printJson({ run, status: latest?.status ?? "waiting", reply, state, usage, error })
  })

  const showTurn = Effect.fnUntraced(function*(turn: Turn) {
    yield* show(turn.reply, turn.usage)
    if (footnote !== undefined && !json) yield* print(footnote(turn), "dim")
  })

  const showFailure = Effect.fnUntraced(function*(error: unknown) {
    if (isFatal(error)) return yield* Effect.fail(error)
    latest = yield* stored
    const usage = { calls: 0, ...noUsage }
    if (hasReason("Ended")(error)) return yield* show(`This conversation is ${latest?.status}. Start a new one.`, usage)
    yield* show("", latest?.status === "failed" ? latest.usage : usage, messageOf(error))
  })

  const take = Effect.fnUntraced(function*(message: string) {
    if (!json && !isTyped) yield* print(`> ${clipped(message, 400)}`, "bold")
    yield* streamTurn(runner.send(run, message, { orStart: { input: app.input } })).pipe(
      Stream.runForEach((event) => {
        if (event.type === "turn") return showTurn(latest = event.turn)
        if (event.type !== "evaluated") return Effect.void
        return !json ? print(sideLine(event), "dim") : event.error ? printNote(sideLine(event)) : Effect.void
      }),
      Effect.catch(showFailure)
    )
  })

  // A person is let go when the run ends. Piped input gets a reply for every line.
  const goesOn = (): boolean => !(isTyped && hasEnded(latest))
  if (goesOn()) {
    const lines = isTyped ? typedLines : Stream.orElseIfEmpty(pipedLines, () => Stream.fromArray(ifNoInput))
    yield* Stream.runForEachWhile(lines, (line) => Effect.map(take(line), goesOn))
  }
  return latest
}, Effect.scoped)
