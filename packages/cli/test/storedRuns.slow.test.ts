import { expect, it } from "@effect/vitest"
import * as Store from "decigraph/store"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/testing/TestClock"
import { join } from "node:path"
import { approved, connectTo, deskOn, newFile } from "../../store/test/support.ts"
import { decigraph } from "./support.ts"

const app = join(import.meta.dirname, "fixtures/rooms.ts")

/** A database of four runs, stored by the test clock: `old` in 1970, and the others just now. */
const test = (title: string, body: (run: (...args: Array<string>) => ReturnType<typeof decigraph>) => Promise<void>) =>
  it.effect(title, () =>
    Effect.gen(function*() {
      const db = yield* newFile
      const { runner } = yield* deskOn(connectTo(Store.layer(db)), { book: () => Effect.fail(new Error("no line")) })
      yield* runner.start({ run: "old", message: "book a double" })
      yield* TestClock.setTime(Date.now() - 5000)
      for (const text of ["maybe \u001b[2J", "down", "goodbye"]) yield* runner.send("done", text, { orStart: {} })
      yield* runner.start({ run: "open", message: "book a single and a suite" })
      const { wait } = yield* runner.start({ run: "stuck", message: "book a suite" })
      yield* Effect.flip(runner.decide("stuck", { wait: wait.id, verdict: approved }))
      yield* Effect.promise(() => body((...args) => decigraph([...args, "--db", db])))
    }))

test("runs are listed, shown and exported", async (run) => {
  expect((await run("runs", "--status", "failed")).stdout).toMatch(/stuck +rooms +failed +confirm\/book .* no line\n$/)
  const { stdout } = await run("runs", "done")
  expect(stdout).toMatch(
    /@1 .* route +intent: book 0\.50.* UNSURE of intent\n[^]*FAILED: The model is down\. +FELL BACK/
  )
  expect(stdout).not.toContain("\u001b")
  expect((await run("runs", "export", "done")).lines).toMatchObject([{
    output: [],
    entries: { length: 9 },
    labels: []
  }])
})

test("runs are retried, expired, cancelled, pruned and deleted", async (run) => {
  expect((await run("runs", "retry", app, "stuck")).stdout).toContain("Booked the suite.")
  expect((await run("runs", "expire", app, "--json")).lines).toMatchObject([[{ run: "old", node: "route" }]])
  await run("runs", "cancel", "old")
  expect((await run("runs", "prune", "--older-than", "1h", "--json")).lines).toEqual([{ deleted: [] }])
  expect((await run("runs", "prune", "--older-than", "0s", "--json")).lines).toEqual([{ deleted: ["done", "old"] }])
  await run("runs", "delete", "open")
  expect((await run("runs", "--json")).lines).toMatchObject([[{ run: "stuck", status: "waiting" }]])
})

test("an approval is shown whole, and decided once", async (run) => {
  const { stdout } = await run("approvals")
  expect(stdout).toContain(`"room": "single"`)
  const [wait] = /^open:\d+/m.exec(stdout)
  const { lines: [turn] } = await run(
    "approvals",
    "approve",
    app,
    wait,
    "--edit",
    `{"room":"loft"}`,
    "--by",
    "qa",
    "--json"
  )
  expect(turn.state.booked).toEqual(["loft"])
  expect(await run("approvals", "decide", app, wait, "--verdict", `{"approved":true}`))
    .toMatchObject({ code: 1, stderr: expect.stringContaining("is not open") })
  expect((await run("approvals", "reject", app, turn.wait.id, "--note", "Too dear.")).stdout).toMatch(/^Too dear\./)
  expect((await run("runs", "open")).stdout).toContain("from qa")
})

test("usage shows the weak decisions, and one of them is labelled", async (run) => {
  expect((await run("usage", "--group-by", "node", "--since", "1d", "--json")).lines).toMatchObject([{
    groups: [{ key: "plan", calls: 6, unsure: 0 }, { key: "route", calls: 5, unsure: 1, fallbacks: 1 }]
  }])
  expect((await run("usage")).stdout).toMatch(/\nall +15 +1 +1 +1 .*\$0\.0000\+/)
  expect((await run("label", "add", "done@1", "chat", "--by", "qa")).code).toBe(0)
  expect((await run("label", "--weak")).stdout).toMatch(/^done@1 [^]*intent: chat, by qa \(picked\)\n\ndone@4/)
  expect((await run("label", "--weak", "--json")).lines).toMatchObject([[{ id: "done@1" }, { id: "done@4" }]])
  expect((await run("label", "--node", "nowhere", "--json")).lines).toEqual([[]])
  expect((await run("label", "sample", "--limit", "3", "--json")).lines[0]).toHaveLength(3)
})

test("a mistake is refused with its cause", async (run) => {
  for (
    const [args, message] of [
      [["runs", "nobody"], `There is no run "nobody"`],
      [["runs", "prune", "--older-than", "0s", "--status", "failed"], "does not take --status"],
      [["runs", "prune", "--older-than", "30"], "an age such as 30d"],
      [["runs", "prune", "--older-than", "6m"], "minutes or months"],
      [["usage", "--group-by", "week"], "none, node, model, run, day"],
      [["approvals", "approve", app, "open"], "not the id of a wait"],
      [["label", "add", "done@1", "refund"], "chat, book, goodbye"]
    ] as const
  ) expect(await run(...args)).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(message) })
})
