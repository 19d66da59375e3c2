// A process that plays one guest's turns, reports all that it does, and is killed.
import { Evaluator, hashOf, Runner, streamTurn } from "decigraph"
import * as Store from "decigraph/store"
import { scripted } from "decigraph/testing"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import * as Tracer from "effect/Tracer"
import { writeSync } from "node:fs"
import { Hotel, rooms, script } from "../../packages/store/test/rooms.ts"
import { runOf, takeTurn, told } from "./conversation.ts"

export interface Orders {
  readonly db: string
  readonly guest: string
  /** The turns to take, and the wait that the one before them ended in. */
  readonly from: number
  readonly to?: number
  readonly wait: string
  /** How many points to pass before killing itself. */
  readonly points?: number
}

export type Report =
  | { readonly type: "did" | "stored"; readonly what: string }
  | { readonly type: "booked"; readonly key: string; readonly room: string }
  | { readonly type: "answered"; readonly turn: unknown }

const { db, from, guest, points, to = Infinity, ...orders }: Orders = JSON.parse(process.argv[2]!)

let passed = 0
const point = (): void => {
  if (passed++ === points) process.kill(process.pid, "SIGKILL")
}

const report = (event: Report): void => {
  point()
  writeSync(1, `${JSON.stringify(event)}\n`)
  point()
}

// Every SQL statement, transaction and evaluation has a span, so both ends of each become points.
const tracer = Tracer.make({
  span: (options) => {
    point()
    const span = new Tracer.NativeSpan(options)
    return Object.assign(span, { end: point })
  }
})

const model = scripted((request) => {
  report({ type: "did", what: hashOf(request.facts) })
  return script(request)
})

const book = (key: string, room: string) =>
  Effect.sync(() => {
    report({ type: "did", what: key })
    report({ type: "booked", key, room })
  })

const program = Effect.gen(function*() {
  const runner = yield* Runner.make(rooms)
  let { wait } = orders
  for (let index = from; index < to; index++) {
    yield* Stream.runForEach(streamTurn(takeTurn(runner, guest, index, wait)), (event) =>
      Effect.sync(() => {
        if (event.type === "evaluated") report({ type: "stored", what: hashOf(event.facts) })
        if (event.type === "step") report({ type: "stored", what: `${runOf(guest, index)}:${event.step}` })
        if (event.type !== "turn") return
        wait = event.turn.wait?.id ?? ""
        report({ type: "answered", turn: told(event.turn) })
      }))
  }
}).pipe(
  Effect.provideService(Evaluator, model),
  Effect.provideService(Hotel, { book }),
  Effect.provide(Store.layer(db)),
  Effect.withTracer(tracer)
)

await Effect.runPromise(program)
