import type { RunDetail } from "decigraph/server"
import type { VNode } from "preact"
import { runPath } from "../lib/api.ts"
import { isWeak } from "../lib/decisions.ts"
import { counted, time } from "../lib/format.ts"
import { useResource } from "../lib/requests.ts"
import { adjust, linkTo, type Route } from "../lib/route.ts"
import { Header, Status } from "../parts/controls.tsx"
import { Loaded } from "../parts/states.tsx"
import { Timeline } from "../parts/Timeline.tsx"
import { Folded } from "../parts/Value.tsx"

/** One stored run. */
export const RunView = ({ params: { id = "", step, weak } }: { params: Route["params"] }): VNode => (
  <Loaded from={useResource<RunDetail>(runPath(id || " "))}>
    {(detail) => (
      <>
        <Header
          title={`Run ${detail.run}`}
          about={
            <>
              <Status run={detail} /> {time(detail.createdAt)} · {counted(detail.decisions.length, "decision")}
            </>
          }
        >
          <label class="button">
            <input
              type="checkbox"
              checked={weak !== undefined}
              onChange={({ currentTarget }) => adjust({ weak: currentTarget.checked || undefined })}
            />
            Weak only ({detail.decisions.filter(isWeak).length})
          </label>
          {["waiting", "failed"].includes(detail.status) && (
            <a class="button" href={linkTo("chat", { run: id })}>Continue in the chat</a>
          )}
        </Header>
        <Timeline detail={detail} onlyWeak={weak !== undefined} target={step ? Number(step) : undefined} />
        <Folded name="State" of={detail.state} />
        {detail.output !== undefined && <Folded name="Output" of={detail.output} isOpen />}
      </>
    )}
  </Loaded>
)
