import type { RunDetail } from "decigraph/server"
import type { ComponentChildren, VNode } from "preact"
import { useEffect, useMemo, useRef, useState } from "preact/hooks"
import { isWeak } from "../lib/decisions.ts"
import { counted } from "../lib/format.ts"
import { linkTo, linkToDecision } from "../lib/route.ts"
import { type Line, type Step, turnsOf } from "../lib/turns.ts"
import { Badge } from "./controls.tsx"
import { DecisionCard } from "./DecisionCard.tsx"
import { Empty } from "./states.tsx"

const turnsPerPage = 20
const decisionsAtFirst = 3

/** What was said, as bubbles. */
export const Lines = ({ children, lines }: { lines: ReadonlyArray<Line>; children?: ComponentChildren }): VNode => (
  <div class="lines">
    {lines.map(({ role, text }, index) => <p key={index} class={`line text ${role}`}>{text}</p>)}
    {children}
  </div>
)

const waits: Partial<Record<string, string>> = { ask: "a message", approve: "an approval", event: "an event" }

const outcomeOf = ({ move }: Step): string => {
  if (move === undefined) return "not done"
  if (move.to === undefined) return "finishes"
  return move.move in waits ? `waits for ${waits[move.move]} at ${move.to}` : `→ ${move.to}`
}

const StepItem = ({ isTarget, run, step }: { run: string; step: Step; isTarget: boolean }): VNode => {
  const { decisions, failure, move, node, number } = step
  const [showsAll, setShowsAll] = useState(isTarget)
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (isTarget) item.current?.scrollIntoView({ block: "center" })
  }, [isTarget])
  const shown = decisions.filter((decision, index) => showsAll || index < decisionsAtFirst || isWeak(decision))
  const tone = failure !== undefined ? "bad" : decisions.some(isWeak) ? "warn" : decisions.length > 0 ? "accent" : ""
  return (
    <li ref={item} class={`step ${tone}`} aria-current={isTarget ? "step" : undefined}>
      <div class="row">
        <a class="mono node-name" href={linkTo("node", { path: node })}>{node}</a>
        <span class="quiet">{outcomeOf(step)}</span>
        <a class="end quiet" href={linkToDecision({ run, step: number })} aria-label={`Link to step ${number}`}>
          {move?.kind} #{number}
        </a>
      </div>
      {failure !== undefined && (
        <p class="text">
          <Badge tone="bad">failed</Badge> {failure}
        </p>
      )}
      {shown.map((decision) => <DecisionCard key={decision.id} decision={decision} />)}
      {shown.length < decisions.length && (
        <button class="link" onClick={() => setShowsAll(true)}>
          Show {counted(decisions.length - shown.length, "more decision")}
        </button>
      )}
    </li>
  )
}

/** A run turn by turn, the conversation beside the path. A long one shows its latest turns, back to `target`. */
export const Timeline = (
  { children, detail, onlyWeak = false, target }: {
    detail: RunDetail
    onlyWeak?: boolean
    target?: number | undefined
    /** Goes at the end of the conversation. */
    children?: ComponentChildren
  }
): VNode => {
  const turns = useMemo(() =>
    turnsOf(detail).map((turn, index) => ({ ...turn, index })).flatMap((turn) => {
      if (!onlyWeak) return [turn]
      const steps = turn.steps.map((step) => ({ ...step, decisions: step.decisions.filter(isWeak) }))
        .filter(({ decisions }) => decisions.length > 0)
      return steps.length === 0 ? [] : [{ ...turn, steps }]
    }), [detail, onlyWeak])
  const [pages, setPages] = useState(1)
  const targetTurn = turns.findIndex(({ steps }) => steps.some(({ number }) => number === target))
  const first = Math.min(Math.max(0, turns.length - pages * turnsPerPage), targetTurn < 0 ? Infinity : targetTurn)

  if (turns.length === 0) return <Empty title="No weak decisions">None was unsure, fell back or failed.</Empty>
  return (
    <div class="timeline">
      <div class="turn columns" aria-hidden="true">
        <span>Conversation</span>
        <span>Path and decisions</span>
      </div>
      {first > 0 && <button onClick={() => setPages(pages + 1)}>Show earlier turns ({first})</button>}
      {turns.slice(first).map(({ index, lines, steps }) => (
        <section key={index} class="turn" aria-label={`Turn ${index + 1}`}>
          <Lines lines={lines}>{index === turns.at(-1)!.index && children}</Lines>
          <ol class="steps">
            {steps.map((step) => (
              <StepItem key={step.number} run={detail.run} step={step} isTarget={step.number === target} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  )
}
