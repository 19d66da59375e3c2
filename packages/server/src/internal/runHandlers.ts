import { type Journal, type RunFilter, Runs } from "decigraph"
import * as Effect from "effect/Effect"
import * as HttpApiBuilder from "effect/http-api/HttpApiBuilder"
import { Api } from "../api/Api.ts"
import type { RunPage } from "../api/runs.ts"
import { type Failure, refuse } from "./replies.ts"
import { detailOf } from "./runDetail.ts"
import type { Site } from "./Site.ts"

/** A cursor is the time of the last run shown, and how many runs of that millisecond were shown. */
const pageOfRuns = Effect.fnUntraced(function*(
  { after, limit = 50, ...filter }: RunFilter & { readonly after?: string | undefined }
): Effect.fn.Return<RunPage, Failure, Journal> {
  if (after !== undefined && !/^\d{1,15}-\d{1,9}$/.test(after)) {
    return yield* refuse("BadRequest", `"after" must be the "next" of the page before.`)
  }
  const [time, shown = 0] = after?.split("-").map(Number) ?? []
  const updatedBefore = time === undefined ? undefined : time + 1
  const found = yield* Runs.list({ ...filter, updatedBefore, limit: shown + limit + 1 })
  // A run of that millisecond may have moved on since.
  const first = found.slice(0, shown).filter(({ updatedAt }) => updatedAt === time).length
  const upToEnd = found.slice(0, first + limit)
  const last = upToEnd.at(-1)?.updatedAt
  const ties = upToEnd.filter(({ updatedAt }) => updatedAt === last).length
  return { runs: upToEnd.slice(first), next: found.length > upToEnd.length ? `${last}-${ties}` : undefined }
})

/** The handlers of the routes on stored runs. With an app, the lists hold only its graph's runs. */
export const runHandlers = ({ app, read }: Site) => {
  const graph = app?.graph.name
  return HttpApiBuilder.group(Api, "runs", (handlers) =>
    handlers.handleAll({
      list: ({ query }) => read(pageOfRuns({ ...query, graph })),
      approvals: ({ query }) => read(pageOfRuns({ ...query, graph, waitingFor: "approval" })),
      inspect: ({ params }) => read(Effect.map(Runs.inspect(params.run), detailOf)),
      cancel: ({ params }) => read(Runs.cancel(params.run))
    }))
}
