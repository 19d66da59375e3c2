import { addDays } from "../hotel/domain/calendar.ts"
import { cities } from "./suppliers/catalogue.ts"
import type { Itinerary } from "./suppliers/Suppliers.ts"
import type { Booking, Brief } from "./trip.ts"

const calendar = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" })
const dayText = (day: string): string => calendar.format(new Date(day))

/** An amount of money. */
export const euros = (amount: number): string => `€${amount.toLocaleString("en-GB")}`

/** Every field of a booking, in words. */
export const bookingText = ({ depart, flight, from, nights, stay, to, total, travellers }: Booking): string =>
  `${from} to ${to}, ${dayText(depart)} to ${dayText(addDays(depart, nights))}, for ${travellers}: ` +
  `the ${flight} flight and the ${stay}, ${euros(total)} in all`

/** A numbered list to pick from. */
export const optionsText = (options: ReadonlyArray<Itinerary>): string =>
  options.map(({ booking: { flight, stay, total }, minutes }, index) =>
    `${index + 1}. The ${flight} flight (${Math.floor(minutes / 60)} h ${minutes % 60} min) and the ${stay}, ${
      euros(total)
    }`
  ).join("\n")

/** What to ask once options have been listed. */
export const pickOrChange = `Pick one by its number, tell me what to change, or say "cancel".`

/** How to ask for each field of the brief. */
export const questionFor: Record<keyof Brief, string> = {
  to: `Where would you like to go? The fixture suppliers serve ${cities.join(", ")}.`,
  from: `Where do you leave from? It can be ${cities.join(", ")}.`,
  depart: "On which day do you leave?",
  nights: "How many nights will you stay?",
  travellers: "How many of you are travelling?",
  budget: `What is your budget for flights and stay, in euros? You can say "no limit".`
}
