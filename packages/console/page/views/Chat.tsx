import type { GraphMap, RunDetail, TurnEvent } from "decigraph/server"
import type { VNode } from "preact"
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks"
import { ApiError, post, runPath, streamTurn } from "../lib/api.ts"
import { useAction, useResource } from "../lib/requests.ts"
import { linkTo, navigate, type Route } from "../lib/route.ts"
import type { Line } from "../lib/turns.ts"
import { Approval } from "../parts/Approval.tsx"
import { Header, Status } from "../parts/controls.tsx"
import { Empty, Failure, Loaded } from "../parts/states.tsx"
import { Lines, Timeline } from "../parts/Timeline.tsx"

/** A turn that is under way: what has been said, and the nodes that are done. */
interface LiveTurn {
  readonly lines: ReadonlyArray<Line>
  readonly nodes: ReadonlyArray<string>
}

const advance = ({ lines, nodes }: LiveTurn, event: TurnEvent): LiveTurn => ({
  lines: event.type === "said" ? [...lines, { role: "assistant", text: event.text }] : lines,
  nodes: event.type === "step" ? [...nodes, event.node] : nodes
})

/** `randomUUID` is missing on a page that came by plain HTTP from another machine. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-")

const Composer = (
  { draft, isBusy, onInput, onSend }: {
    draft: string
    isBusy: boolean
    onInput: (text: string) => void
    onSend: () => void
  }
): VNode => {
  const field = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => field.current?.focus(), [])
  const sendOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return
    event.preventDefault()
    onSend()
  }
  return (
    <div class="composer card">
      <textarea
        ref={field}
        rows={1}
        aria-label="Message"
        placeholder="Write a message, and press Enter"
        value={draft}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onKeyDown={sendOnEnter}
      />
      <button class="primary" aria-disabled={isBusy} onClick={onSend}>Send</button>
    </div>
  )
}

/** A live conversation with the graph, each turn beside its decisions. It is a real run, and is stored. */
export const Chat = ({ map, params: { run } }: { map: GraphMap; params: Route["params"] }): VNode => {
  const stored = useResource<RunDetail>(run && runPath(run))
  const detail = stored.value
  const [draft, setDraft] = useState("")
  const [live, setLive] = useState<LiveTurn>()
  const action = useAction()
  // A message that is sent again after a failure keeps its id, so that it cannot be taken twice.
  const unconfirmed = useRef<{ message: string; id: string } | null>(null)
  // The stored turn takes the place of the live one.
  useLayoutEffect(() => setLive(undefined), [detail, stored.error])
  useEffect(() => {
    document.querySelector(live ? ".turn.live" : ".timeline > .turn:last-child")?.scrollIntoView({ block: "start" })
  }, [detail, live === undefined])

  const send = (): void => {
    const message = draft.trim()
    if (message === "") return
    const from = location.hash
    const show = (id: string | undefined): void => {
      if (location.hash === from) return id === run ? stored.reload() : navigate(linkTo("chat", { run: id }))
    }
    action.run(async () => {
      setDraft("")
      setLive({ lines: [{ role: "user", text: message }], nodes: [] })
      const path = run === undefined ? "v1/runs/stream" : `${runPath(run)}/messages/stream`
      const body = unconfirmed.current?.message === message ? unconfirmed.current : { message, id: newId() }
      unconfirmed.current = body
      try {
        show(await streamTurn(path, body, (event) => setLive((turn) => turn && advance(turn, event))))
        unconfirmed.current = null
      } catch (error) {
        setLive(undefined)
        setDraft((typed) => typed === "" ? message : `${message}\n${typed}`)
        if (error instanceof ApiError && error.run !== undefined) show(error.run)
        throw error
      }
    })
  }
  const resume = (): void => action.run(() => post(`${runPath(run!)}/resume`).finally(stored.reload))

  const isOver = detail?.status === "finished" || detail?.status === "cancelled"
  return (
    <div class="chat stack">
      <Header
        title="Chat"
        about={detail ? <Status run={detail} /> : "Each chat is a real run, and its actions happen."}
      >
        {run && <a class="button" href={linkTo("run", { id: run })}>Open the run</a>}
        {run && <a class="button" href={linkTo("chat")}>New chat</a>}
      </Header>
      {run === undefined && live === undefined && (
        <Empty title={`Try ${map.name}`}>{map.greeting ?? "Send a message to start a run."}</Empty>
      )}
      <div role="log" aria-label="Conversation">
        {run && (detail || stored.error || !live) && (
          <Loaded from={stored}>
            {(value) => (
              <Timeline detail={value}>
                {value.wait?.kind === "approval" && (
                  <Approval
                    key={value.wait.id}
                    summary={value}
                    map={map}
                    onDecided={stored.reload}
                    onFailed={stored.reload}
                  />
                )}
              </Timeline>
            )}
          </Loaded>
        )}
      </div>
      {live && (
        <section class="turn live" aria-label="The turn under way">
          <Lines lines={live.lines} />
          <p class="mono quiet" role="status">{[...live.nodes, "…"].join(" → ")}</p>
        </section>
      )}
      <div class="dock stack tight">
        {detail?.status === "failed"
          ? <Failure error={action.error ?? new Error(detail.error)} retry={resume} />
          : <Failure error={action.error} />}
        {isOver
          ? (
            <p class="receipt">
              This run has ended. <a href={linkTo("chat")}>Start another</a>
            </p>
          )
          : <Composer key={run === undefined} draft={draft} isBusy={action.isBusy} onInput={setDraft} onSend={send} />}
      </div>
    </div>
  )
}
