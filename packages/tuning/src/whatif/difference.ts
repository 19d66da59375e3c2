import { DryRun, isJsonObject, type Move, type Snapshot } from "decigraph"

/** One value that a step would leave otherwise, such as `state.refunds` or `reply`. */
export interface Difference {
  readonly path: string
  readonly was: unknown
  readonly now: unknown
}

const own = (object: object, key: string): unknown => Object.hasOwn(object, key) ? Reflect.get(object, key) : undefined

/** A probability that is asked for again can differ in its last digits, from how its weights were summed. */
const isRounding = (was: unknown, now: unknown): boolean =>
  typeof was === "number" && typeof now === "number" && Math.abs(was - now) < 1e-12

const differences = (was: unknown, now: unknown, path: string): Array<Difference> => {
  if (was === now || isRounding(was, now)) return []
  const areAlike = Array.isArray(was) && Array.isArray(now)
    ? was.length === now.length
    : isJsonObject(was) && isJsonObject(now)
  if (!areAlike) return [{ path, was, now }]
  return [...new Set([...Object.keys(was!), ...Object.keys(now!)])]
    .flatMap((key) => differences(own(was!, key), own(now!, key), path === "" ? key : `${path}.${key}`))
}

const verbs = { message: "ask", approval: "approve", event: "waitFor" } as const

/** Where a step left a run, in the words of a handler: `ask route`, `finish`. */
export const routeOf = (after: Snapshot): string =>
  after.status === "finished" || after.outcome !== undefined
    ? "finish"
    : `${after.wait === undefined ? "go" : verbs[after.wait.kind]} ${DryRun.pathOf(after)}`

/** A transition, and the run after it. */
export interface Taken {
  readonly move: Move
  readonly after: Snapshot
}

// Runs are compared and not moves, since a run that was stored under an older version can be migrated.
const effectsOf = ({ after, move }: Taken): object => {
  const { input, state } = after.frames.at(-1)!
  const deadline = after.wait?.deadline
  return {
    input,
    output: after.output ?? after.outcome?.value,
    reply: "say" in move ? move.say?.join("\n\n") : undefined,
    state,
    deadline: deadline && {
      afterMs: "deadline" in move ? move.deadline?.afterMs : undefined,
      to: deadline.move.to,
      input: deadline.move.input,
      reply: deadline.move.say?.join("\n\n"),
      state: DryRun.stateAtDeadline(after)
    }
  }
}

/** All that two transitions do differently, beside where they go. The order of keys does not count. */
export const differencesOf = (was: Taken, now: Taken): ReadonlyArray<Difference> =>
  differences(effectsOf(was), effectsOf(now), "")

/** How two runs start differently. */
export const differencesAtStart = (was: Snapshot, now: Snapshot): ReadonlyArray<Difference> =>
  differences(was.frames[0].state, now.frames[0].state, "state")
