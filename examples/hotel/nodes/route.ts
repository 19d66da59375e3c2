import { isSure, ranked } from "decigraph"
import { inContext, router, RouterFacts } from "../questions/router.ts"
import { tidy } from "../reading/message.ts"
import { Hotel, unheard } from "../shape.ts"

/** Asks what the message is for, and whether it holds a value. */
export const route = Hotel.decision("route", {
  ...router,
  facts: { schema: RouterFacts, select: ({ message }) => ({ message: tidy(message) }) },
  // Leaving cannot be undone, so it takes more.
  thresholds: { intent: 0.55, exit: 0.85 },
  handle: ({ answers: { holdsValue, intent }, go, state, thresholds }) => {
    const [first, second] = ranked(intent)
    const meant = inContext(first, state)
    const atLeast = first === "exit" ? thresholds.exit : thresholds.intent
    // Doubt between two labels that amount to the same is no doubt.
    const together = intent.probabilities[first] + intent.probabilities[second]
    const isSame = meant === inContext(second, state) && together >= atLeast
    return go("collect", {
      ...unheard,
      intent: meant,
      isSure: isSure(intent, atLeast) || isSame,
      holdsValue: holdsValue.noul
    })
  },
  fallback: ({ go }) => go("collect", { ...unheard, isModelDown: true })
})
