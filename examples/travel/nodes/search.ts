import * as Effect from "effect/Effect"
import { Travel } from "../shape.ts"
import { Suppliers } from "../suppliers/Suppliers.ts"
import { tripOf } from "../trip.ts"

/** Makes the search and the lookups all at once. A lookup that fails or is slow does not hold up the rest. */
export const search = Travel.action("search", {
  readOnly: true,
  run: Effect.fnUntraced(function*({ state }) {
    const suppliers = yield* Suppliers
    const trip = tripOf(state.brief)
    const lookups = Effect.forEach(state.lookups, (lookup) =>
      suppliers.lookUp(lookup, trip).pipe(
        Effect.timeout("3 seconds"),
        Effect.orElseSucceed(() => null),
        Effect.map((advice) => ({ lookup, advice }))
      ), { concurrency: "unbounded" })
    return yield* Effect.all({ itineraries: suppliers.search(trip), lookups }, { concurrency: "unbounded" })
  }),
  timeout: "10 seconds",
  retries: 1,
  handle: ({ go, input: doubts, result: findings }) => go("plan", { doubts, findings }),
  onFailure: ({ ask, error }) =>
    ask("listen", `The search failed (${error.tag}). I have kept your brief: send any message to try again.`)
})
