import type { RunSummary } from "decigraph"
import type { GraphMap, Turn } from "decigraph/server"
import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { type ApiError, post, runPath } from "../lib/api.ts"
import { time } from "../lib/format.ts"
import { signature } from "../lib/preferences.ts"
import { useAction } from "../lib/requests.ts"
import { linkTo } from "../lib/route.ts"
import { Failure } from "./states.tsx"
import { Folded, Value } from "./Value.tsx"

interface JsonSchema {
  readonly properties?: Readonly<Record<string, { readonly type?: string }>>
  readonly required?: ReadonlyArray<string>
}

interface FormProps {
  readonly schema: JsonSchema
  readonly proposal: unknown
  /** Takes a function, so that JSON that does not parse is reported like any other refusal. */
  readonly decide: (verdict: () => unknown) => void
}

const JsonField = ({ label, set, text }: { label: string; text: string; set: (text: string) => void }): VNode => (
  <textarea class="mono" rows={8} aria-label={label} value={text} onInput={(event) => set(event.currentTarget.value)} />
)

const UsualVerdict = ({ decide, proposal, schema: { properties = {} } }: FormProps): VNode => {
  const original = JSON.stringify(proposal, null, 2)
  const [note, setNote] = useState("")
  const [edit, setEdit] = useState(original)
  const noted = note.trim() !== "" && { note }
  const isEdited = edit !== original
  return (
    <>
      {"edit" in properties && (
        <details>
          <summary>Edit the proposal</summary>
          <JsonField label="Edited proposal, as JSON" text={edit} set={setEdit} />
        </details>
      )}
      <div class="row">
        {"note" in properties && (
          <input
            class="grow"
            aria-label="Note"
            placeholder="Add a note, if you wish"
            value={note}
            onInput={({ currentTarget }) => setNote(currentTarget.value)}
          />
        )}
        <button onClick={() => decide(() => ({ approved: false, ...noted }))}>Reject</button>
        <button
          class="primary"
          onClick={() => decide(() => ({ approved: true, ...noted, ...isEdited && { edit: JSON.parse(edit) } }))}
        >
          {isEdited ? "Approve as edited" : "Approve"}
        </button>
      </div>
    </>
  )
}

const OwnVerdict = ({ decide, schema }: FormProps): VNode => {
  const [text, setText] = useState("")
  return (
    <>
      <Folded name="This node has a verdict of its own. Its JSON Schema" of={JSON.stringify(schema, null, 2)} />
      <JsonField label="Verdict, as JSON" text={text} set={setText} />
      <div class="row">
        <button class="primary" onClick={() => decide(() => JSON.parse(text))}>Send the verdict</button>
      </div>
    </>
  )
}

/** By the second click, the button of the next approval may have moved under the pointer. */
const ignoreDoubleClick = (event: MouseEvent): void => {
  if (event.detail > 1) event.stopPropagation()
}

/** What a run proposes, and the form that decides it. */
export const Approval = (
  { map, onDecided, onFailed, summary }: {
    summary: RunSummary
    map: GraphMap
    onDecided: (turn: Turn) => void
    /** The verdict may have been taken all the same, and the turn have failed after it. */
    onFailed?: () => void
  }
): VNode => {
  const { node, run, updatedAt } = summary
  const wait = summary.wait!
  const action = useAction()
  const schema: JsonSchema = map.nodes.find(({ path }) => path === node)?.verdict ?? {}
  const isUsual = schema.properties?.approved?.type === "boolean" && schema.required?.length === 1
  const Form = isUsual ? UsualVerdict : OwnVerdict
  const decide: FormProps["decide"] = (verdict) =>
    action.run(async () => {
      const body = { wait: wait.id, verdict: verdict(), by: signature.get() }
      await post<Turn>(`${runPath(run)}/verdicts`, body).then(onDecided, (error: ApiError) => {
        if (error.run !== undefined) onFailed?.()
        throw error
      })
    })
  return (
    <article
      class="card stack"
      onClickCapture={ignoreDoubleClick}
      aria-label={`Approval for ${run}`}
      aria-busy={action.isBusy}
    >
      <div class="row">
        <b class="mono">{node}</b>
        <a class="mono" href={linkTo("run", { id: run })}>{run}</a>
        <small class="end">{time(updatedAt)}{wait.deadline !== undefined && ` · lapses ${time(wait.deadline)}`}</small>
      </div>
      {wait.proposal !== undefined && (
        <div class="inset whole">
          <Value of={wait.proposal} />
        </div>
      )}
      <Form schema={schema} proposal={wait.proposal} decide={decide} />
      <Failure error={action.error} />
    </article>
  )
}
