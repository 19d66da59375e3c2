import { casual } from "chrono-node"
import { cities, type City } from "../suppliers/catalogue.ts"
import type { Brief } from "../trip.ts"
import type { Page } from "./Page.ts"

const leaving = "from|out of|leaving|departing|(?:based|live|living|i'm|we're|i am|we are) in|home is"
const arriving = "to|in|into|for|visit|visiting|see"
const served = new RegExp(
  `\\b(?:(?<not>not|instead of|rather than|been to) )?(?:(?<leaving>${leaving}):? |(?<arriving>${arriving}):? )?` +
    `(?<name>${
      cities.join("|")
    })\\b(?:'s)?(?<onward> ?(?:->|→|>)|-(?=[a-z])| to\\b(?! (?:see|visit|meet|attend|eat|explore)))?`,
  "gi"
)

/** A name with capitals where a city would stand. After "close to" it is a sight. */
const named =
  /(?<!(?:close|next|walk|distance|near|been) )\b(?:([Ff]rom|out of)|[Tt]o|[Vv]isit(?:ing)?|(?:days?|nights?|week|weekend) in) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)/gu

/** Reads the two ends of the trip, and refuses a place that the suppliers do not serve. */
export const readPlaces = (page: Page, message: string, brief: Brief): void => {
  const said = { from: new Set<City>(), to: new Set<City>() }
  const unmarked: Array<City> = []
  for (const { groups = {} } of page.take(served)) {
    if (groups.not !== undefined) continue
    const city = cities.find((name) => name.toLowerCase() === groups.name)!
    if (groups.leaving !== undefined) said.from.add(city)
    else if (groups.arriving !== undefined) said.to.add(city)
    else if (groups.onward !== undefined && said.from.size === 0) said.from.add(city)
    else unmarked.push(city)
  }
  const isAskedOrigin = brief.to !== null && brief.from === null
  for (const city of unmarked.filter((name) => !said.from.has(name) && !said.to.has(name))) {
    said[isAskedOrigin && city !== brief.to ? "from" : "to"].add(city)
  }

  for (const end of ["from", "to"] as const) {
    const [city, ...others] = said[end]
    const stranger = [...message.matchAll(named)].find(([, from, name]) =>
      (from === undefined) === (end === "to") && !name!.match(served) && casual.parse(`${name} 1`).length === 0
    )?.[2]
    if (others.length > 0) page.refuse(end, `I can plan for one city at each end, not ${[...said[end]].join(" and ")}.`)
    else if (city !== undefined) page.found[end] = city
    else if (stranger !== undefined) {
      page.refuse(end, `The fixture suppliers do not serve ${stranger}.`)
      page.rest = page.rest.replace(stranger.toLowerCase(), " ")
    }
  }
  const { from, to } = { ...brief, ...page.found }
  if (from !== null && from === to) page.refuse("from", `The trip cannot both start and end in ${to}.`)
}
