import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { asText } from "../lib/format.ts"

const deepest = 3

const isNested = (value: unknown): value is object =>
  typeof value === "object" && value !== null &&
  (Array.isArray(value) ? value.some((item) => typeof item === "object") : Object.keys(value).length > 0)

/** Any JSON, for reading: objects as names beside values, and text as it was written. */
export const Value = ({ depth = 0, of }: { of: unknown; depth?: number }): VNode =>
  depth < deepest && isNested(of)
    ? (
      <dl class="value">
        {Object.entries(of).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Value of={value} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
    )
    : <span class={typeof of === "string" ? "text" : "text mono"}>{asText(of)}</span>

/** A value under a heading that folds it away. What is folded is not rendered. */
export const Folded = ({ isOpen = false, name, of }: { name: string; of: unknown; isOpen?: boolean }): VNode => {
  const [open, setOpen] = useState(isOpen)
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{name}</summary>
      {open && (
        <div class="inset">
          <Value of={of} />
        </div>
      )}
    </details>
  )
}
