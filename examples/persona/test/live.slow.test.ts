import { expect, it } from "@effect/vitest"
import { join } from "node:path"
import { decigraph, folderWith } from "../../../packages/cli/test/support.ts"

it("the embedded models take a conversation to advice and to its end, across two processes", async () => {
  using folder = folderWith()
  const chat = ["chat", join(import.meta.dirname, "../app.ts"), "--run", "r", "--db", "runs.db", "--json"]
  const say = async (message: string) => (await decigraph(chat, { ...folder, input: message })).lines[0]

  const advised = await say("My yucca has yellow leaves. I water it every morning. It stands in a dark corner.")
  expect(advised.state).toMatchObject({ stage: "context-rich", move: "advise", writerError: null })
  expect(advised.state.drafts[0].text).toMatch(/\w+ \w+/)

  const closed = await say("Thank you, it has recovered!")
  expect(closed.state.stage).toBe("resolved")
  expect(closed.state.facts).toEqual(expect.arrayContaining([{ topic: "watering", text: "I water it every morning" }]))
})
