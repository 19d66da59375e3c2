import { expect, it } from "@effect/vitest"
import { join } from "node:path"
import { decigraph } from "../../../packages/cli/test/support.ts"

it("--generator local introduces the results in the writer's words, and reaches a booking", async () => {
  const messages = ["6-9 September, double, under 300, pool", "Search", "Book the first one", "Yes"]
  const { code, stdout } = await decigraph(["chat", join(import.meta.dirname, "../app.ts"), "--generator", "local"], {
    input: messages.join("\n"),
    env: { HOTEL_TODAY: "2027-07-15" }
  })
  expect(stdout).toMatch(/Samphire House.*€339.*\n\nThese match, cheapest first:\n1\. Samphire House/)
  expect(stdout).toMatch(/Booked: Samphire House.*€339 in total/)
  expect(code).toBe(0)
})
