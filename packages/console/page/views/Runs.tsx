import type { RunPage } from "decigraph/server"
import type { VNode } from "preact"
import { withQuery } from "../lib/api.ts"
import { time } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { linkTo, navigate, type Route } from "../lib/route.ts"
import { Header, Pager, Picker, Status } from "../parts/controls.tsx"
import { Empty, Loaded } from "../parts/states.tsx"

const statuses = ["waiting", "running", "finished", "failed", "cancelled"].map((status) => [status, status] as const)

const openRun = (event: SubmitEvent): void => {
  event.preventDefault()
  navigate(linkTo("run", { id: (new FormData(event.target as HTMLFormElement).get("id") as string).trim() }))
}

const RunTable = ({ next, runs }: RunPage): VNode => (
  <>
    <div class="card flush">
      <table aria-label="Runs">
        <thead>
          <tr>
            <th class="wide">Run</th>
            <th>Status</th>
            <th>At node</th>
            <th class="time">Updated</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((summary) => (
            <tr key={summary.run}>
              <td>
                <a class="mono" href={linkTo("run", { id: summary.run })}>{summary.run}</a>
              </td>
              <td title={summary.error}>
                <Status run={summary} />
              </td>
              <td class="mono">{summary.node}</td>
              <td class="quiet">{time(summary.updatedAt)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
    <Pager next={next} />
  </>
)

/** The stored runs, a page at a time. */
export const Runs = ({ params: { after, status } }: { params: Route["params"] }): VNode => (
  <>
    <Header title="Runs" about="The latest updated first.">
      <form role="search" onSubmit={openRun}>
        <input name="id" required aria-label="Run id" placeholder="Open a run by id" />
      </form>
      <Picker label="Status" name="status" options={[["", "All"], ...statuses]} />
    </Header>
    <Loaded from={useResource<RunPage>(withQuery("v1/runs", { status, after }))}>
      {(page) =>
        page.runs.length > 0
          ? <RunTable {...page} />
          : (
            <Empty title={status ? `No ${status} runs` : "No runs yet"}>
              <a href={linkTo("chat")}>Start one in the chat</a>
            </Empty>
          )}
    </Loaded>
  </>
)
