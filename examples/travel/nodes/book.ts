import { Travel } from "../shape.ts"
import { Suppliers } from "../suppliers/Suppliers.ts"
import { bookingText } from "../wording.ts"

/**
 * Books what was approved. It has no failure edge on purpose: after a timeout the booking may exist, and a later step
 * would have a new key. The run stays here instead, listed as failed, and a retry sends the same key.
 */
export const book = Travel.action("book", {
  run: ({ input, key }) => Suppliers.use((suppliers) => suppliers.book(key, input)),
  timeout: "10 seconds",
  retries: 2,
  handle: ({ finish, go, input, result }) =>
    "reference" in result
      ? finish(result.reference).set({ booked: input, options: [] })
        .say(`Booked with the fixture suppliers: ${bookingText(input)}. The reference is ${result.reference}.`)
      : go("propose", { ...input, total: result.newTotal }).say("The price has changed, so nothing was booked.")
})
