import type { Ledger } from "decigraph"
import type { ComponentChildren, VNode } from "preact"
import { useLayoutEffect, useRef, useState } from "preact/hooks"
import { post } from "../lib/api.ts"
import { type Option, optionsOf, own } from "../lib/decisions.ts"
import { asText, probability } from "../lib/format.ts"
import { signature } from "../lib/preferences.ts"
import { useAction } from "../lib/requests.ts"
import { linkToDecision } from "../lib/route.ts"
import { Failure } from "./states.tsx"
import { Folded, Value } from "./Value.tsx"

/** One question of one decision, to be labelled. */
export interface Item {
  readonly decision: Ledger.Decision
  readonly name: string
}

const optionsFor = ({ decision, name }: Item): ReadonlyArray<Option> =>
  optionsOf(decision.questions![name]!, own(decision.answers, name))

/** The model's answer is told only afterwards, so that it does not sway the label. */
const receiptFor = (item: Item, given: Option): string => {
  const [top] = optionsFor(item).toSorted((a, b) => b.probability - a.probability) as [Option]
  const model = item.decision.failed ? "gave no answer" : `said “${top.name}” at ${probability(top.probability)}`
  return `Saved “${given.name}”. The model ${model}.`
}

const Card = ({ item, onLabel }: { item: Item; onLabel: (option: Option) => void }): VNode => {
  const { decision, name } = item
  const card = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), [])
  return (
    <div ref={card} class="card labelling" tabIndex={-1}>
      <div class="stack">
        <div class="row spread">
          <h3>Facts</h3>
          <a href={linkToDecision(decision)}>Open the run</a>
        </div>
        <div class="inset whole">
          <Value of={decision.facts} />
        </div>
        {decision.guidance && <Folded name="Guidance" of={decision.guidance} />}
      </div>
      <div class="stack">
        <h3>{decision.node} · {name}</h3>
        <h2 class="text">{asText(decision.questions![name]!.instructions ?? "Which fits?")}</h2>
        <div class="options">
          {optionsFor(item).map((option, index) => (
            <button key={option.label} onClick={() => onLabel(option)}>
              <kbd>{index < 9 ? index + 1 : "·"}</kbd>
              <span>
                <b>{option.name}</b> <span class="quiet">{option.description}</span>
              </span>
            </button>
          ))}
        </div>
      </div>
    </div>
  )
}

const moveFocus = (by: number): void => {
  const buttons = [...document.querySelectorAll<HTMLElement>(".options button")]
  const at = buttons.findIndex((button) => button === document.activeElement)
  buttons.at(at < 0 ? Math.min(by, 0) : (at + by) % buttons.length)?.focus()
}

/** Goes through the items by keyboard, and then shows its children. */
export const LabelQueue = ({ children, items }: { items: ReadonlyArray<Item>; children: ComponentChildren }): VNode => {
  const [position, setPosition] = useState(0)
  const [receipt, setReceipt] = useState("")
  const { error, isBusy, run } = useAction()
  const item = items[position]

  const move = (by: number): void => {
    if (!isBusy) setPosition(Math.max(0, Math.min(items.length, position + by)))
  }
  const label = (option: Option | undefined): void => {
    if (item === undefined || option === undefined) return
    run(async () => {
      const { decision, name } = item
      await post("v1/labels", { decision: decision.id, question: name, label: option.label, by: signature.get() })
      setReceipt(receiptFor(item, option))
      setPosition(position + 1)
    })
  }
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { altKey, ctrlKey, key, metaKey, repeat, target } = event
      if (altKey || ctrlKey || metaKey || (target as Element).matches("input, select, textarea")) return
      if (/^[1-9]$/.test(key) && !repeat) label(item && optionsFor(item)[Number(key) - 1])
      else if (key === "ArrowDown" || key === "ArrowUp") moveFocus(key === "ArrowDown" ? 1 : -1)
      else if (key === "ArrowRight" || key === "ArrowLeft") move(key === "ArrowRight" ? 1 : -1)
      else return
      event.preventDefault()
    }
    addEventListener("keydown", onKey)
    return () => removeEventListener("keydown", onKey)
  })

  return (
    <div class="stack">
      {items.length > 0 && (
        <div class="row">
          <progress aria-label="Progress" max={items.length} value={position} />
          <small>{item ? `${position + 1} of ${items.length}` : "Done"}</small>
          <span role="status" class="quiet grow">{receipt}</span>
          <button onClick={() => move(-1)}>
            <kbd>←</kbd> Back
          </button>
          <button onClick={() => move(1)}>
            Skip <kbd>→</kbd>
          </button>
        </div>
      )}
      <Failure error={error} />
      {item ? <Card key={position} item={item} onLabel={label} /> : children}
      {item && (
        <small>
          Press a number, or <kbd>↑</kbd> <kbd>↓</kbd> and{" "}
          <kbd>Enter</kbd>. To correct a label, go back and give another.
        </small>
      )}
    </div>
  )
}
