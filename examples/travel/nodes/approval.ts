import { dayAt } from "../../hotel/domain/calendar.ts"
import { hold, Travel } from "../shape.ts"
import { Suppliers } from "../suppliers/Suppliers.ts"
import { bookingText, euros, optionsText, pickOrChange } from "../wording.ts"

/** Stores the exact booking as a proposal, and frees the process. */
export const propose = Travel.step(
  "propose",
  ({ approve, go, input }) =>
    approve("review", input).orAfter(hold, go("lapse")).set({ approval: null })
      .say(`Waiting for approval: ${bookingText(input)}. The price is held for ${hold}.`)
)

/** Runs on a person's verdict. Every way to `book` passes through here. */
export const review = Travel.step("review", ({ ask, decidedBy, go, input, now, state, verdict }) => {
  const { approved, edit, note } = verdict
  const told = `${approved ? "Approved" : "Rejected"}${decidedBy ? ` by ${decidedBy}` : ""}${note ? `: ${note}` : "."}`
  if (!approved) {
    return ask("listen", pickOrChange).say(told).say(`Nothing was booked.\n${optionsText(state.options)}`)
  }
  const booking = { ...input, ...edit }
  if (edit !== undefined && (booking.from === booking.to || booking.depart < dayAt(now))) {
    return go("propose", input).say("That edit cannot be booked: it needs two cities, and a day that has not passed.")
  }
  return go(edit === undefined ? "book" : "requote", booking)
    .set({ approval: { by: decidedBy ?? null, note: note ?? null } })
    .say(told)
})

/** Prices an edited booking. The approval covers it only up to the total that the approver saw, or wrote. */
export const requote = Travel.action("requote", {
  readOnly: true,
  run: ({ input }) => Suppliers.use(({ quote }) => quote(input)),
  timeout: "10 seconds",
  retries: 1,
  handle: ({ go, input, result: total }) =>
    total <= input.total
      ? go("book", { ...input, total })
      : go("propose", { ...input, total }).say(`The edit costs more than the ${euros(input.total)} that was approved.`),
  onFailure: ({ go, input }) =>
    go("propose", input).say("The edit could not be priced. It will be booked at the total below, or not at all.")
})

/** The edge of every deadline. Silence is never a yes. */
export const lapse = Travel.step(
  "lapse",
  ({ ask }) =>
    ask("listen", "Send any message for fresh prices.").set({ options: [] })
      .say(`Nobody decided within ${hold}, so nothing was booked.`)
)
