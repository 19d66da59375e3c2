import { hold, Priority, Travel } from "../shape.ts"
import type { Itinerary } from "../suppliers/Suppliers.ts"
import { ceilingOf } from "../trip.ts"
import { euros, optionsText, pickOrChange } from "../wording.ts"

const costs: Record<Priority, (itinerary: Itinerary) => number> = {
  price: ({ booking }) => booking.total,
  speed: ({ minutes }) => minutes,
  comfort: ({ comfort }) => -comfort
}

const praise: Record<Priority, string> = { price: "cheapest", speed: "quickest", comfort: "most comfortable" }

/** A tie goes to the cheaper. */
const best = (itineraries: ReadonlyArray<Itinerary>, priority: Priority): Itinerary =>
  itineraries.toSorted((a, b) => costs[priority](a) - costs[priority](b) || costs.price(a) - costs.price(b))[0]!

/** Compares prices and times, in code. With any doubt it proposes nothing, and waits for the traveller to pick. */
export const plan = Travel.step("plan", ({ ask, go, input, state }) => {
  const { itineraries, lookups } = input.findings
  const notes = lookups.map(({ advice, lookup }) => `Fixture ${lookup} lookup: ${advice?.note ?? "No answer."}`)
    .join("\n")
  const all = [...itineraries, ...lookups.flatMap(({ advice }) => advice?.extra ?? [])]
  if (all.length === 0) return ask("listen", "Nothing is on sale for that trip. What would you like to change?")

  const affordable = all.filter(({ booking }) => booking.total <= ceilingOf(state.brief))
  if (affordable.length === 0) {
    const gap = `Nothing fits ${euros(ceilingOf(state.brief))}: the cheapest is ${
      euros(costs.price(best(all, "price")))
    }.`
    return ask("listen", `${gap} What would you like to change?`).say(notes)
  }

  const suitable = affordable.filter(({ booking }) =>
    lookups.every(({ advice }) => advice?.suitable?.includes(booking.stay) ?? true)
  )
  const doubts = [
    ...input.doubts,
    ...lookups.flatMap(({ advice, lookup }) => advice === null ? [`the ${lookup} lookup gave no answer`] : []),
    ...(suitable.length === 0 ? ["no stay within your budget meets all your wishes"] : [])
  ]
  const candidates = suitable.length > 0 ? suitable : affordable
  const options = [...new Set(Priority.literals.map((priority) => best(candidates, priority)))]
  if (doubts.length > 0) {
    return ask("listen", pickOrChange).orAfter(hold, go("lapse")).set({ options })
      .say(notes).say(`I am not sure of the plan: ${doubts.join("; ")}.`).say(optionsText(options))
  }

  const priority = state.priority ?? "price"
  return go("propose", best(candidates, priority).booking).set({ options }).say(notes)
    .say(
      `${state.priority ? "This" : "I found no priority in your brief, so this"} is the ${
        praise[priority]
      } trip that fits.`
    )
})
