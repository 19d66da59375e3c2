import { isSure, noul } from "decigraph"
import { Travel } from "../shape.ts"
import { Lookup } from "../suppliers/Suppliers.ts"
import { askOfEach } from "../wishes.ts"

const mostLookups = 4

// A small model cannot say what a trip needs, but it can learn what a clause mentions.
const questions = {
  fares: noul("Does it mention cheap fares, deals or saving money?"),
  destination: noul("Does it mention sights, food or things to do?"),
  map: noul("Does it mention location, distance or getting around?"),
  web: noul("Does it mention weather, news, events or entry rules?"),
  reviews: noul("Does it mention reviews, ratings or what other guests say?")
}

/** Decides which lookups are worth making. */
export const lookups = Travel.pattern("lookups", {
  run: ({ state }) => askOfEach(state.wishes, questions),
  thresholds: { fares: 0.6, destination: 0.6, map: 0.6, web: 0.6, reviews: 0.6 },
  handle: ({ go, result, state, thresholds }) => {
    // A lookup is only advice, so anything short of a sure no earns it a place in the queue.
    const wanted = result
      .flatMap((answers) => Lookup.literals.map((lookup) => ({ lookup, answer: answers[lookup] })))
      .filter(({ answer, lookup }) => answer.noul > 0.5 || !isSure(answer, thresholds[lookup]))
      .toSorted((a, b) => b.answer.noul - a.answer.noul)
      .map(({ lookup }) => lookup)
    const queue = [...new Set([...wanted, ...state.lookups])]
    return go("priority", [])
      .set({ lookups: queue.slice(0, mostLookups) })
      .say(queue.length > mostLookups ? `I make at most ${mostLookups} lookups, so I left out ${queue.at(-1)}.` : "")
  },
  fallback: ({ go }) => go("priority", ["the model could not say which lookups you need"])
})
