import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { ApiError, apiKey, checkKey } from "../lib/api.ts"
import { useAction } from "../lib/requests.ts"
import { Failure } from "./states.tsx"

/** Asks for the API key, and keeps it once the server has taken it. */
export const KeyPrompt = ({ onAccepted }: { onAccepted: () => void }): VNode => {
  const [key, setKey] = useState("")
  const { error, run } = useAction()
  const submit = (event: Event): void => {
    event.preventDefault()
    run(async () => {
      await checkKey(key.trim())
      apiKey.set(key.trim())
      onAccepted()
    })
  }
  const isRefused = error instanceof ApiError && error.reason === "Unauthorized"
  return (
    <main class="gate">
      <form class="card stack" onSubmit={submit}>
        <img src="icon.svg" alt="" width={40} height={40} />
        <h1>This server needs a key</h1>
        <p class="quiet">
          Enter its <code>DECIGRAPH_API_KEY</code>. It is kept until you close this tab.
        </p>
        <input
          type="password"
          aria-label="API key"
          required
          autoFocus
          value={key}
          onInput={({ currentTarget }) => setKey(currentTarget.value)}
        />
        <Failure error={isRefused ? new Error("That is not this server's key.") : error} />
        <button class="primary">Open the console</button>
      </form>
    </main>
  )
}
