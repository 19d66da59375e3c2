import { readMessage } from "../reading/message.ts"
import { Hotel, unheard } from "../shape.ts"

const maxLength = 1500

/** Every message comes here first. One that is only values, like "3-9 Aug", needs no router. */
export const listen = Hotel.step("listen", ({ go, message, state }) => {
  if (message.length > maxLength) {
    return go("prompt", null).say(`That is more than I can take in. Please keep to ${maxLength} characters.`)
  }
  if (/\p{L}/u.test(message) && !/[\p{Script=Latin}\d]/u.test(message)) {
    return go("prompt", null).say("Sorry, I can only read English.")
  }
  const clauses = readMessage(message, state)
  if (clauses.length === 0) return go("prompt", null)
  return clauses.every(({ isBare }) => isBare) ? go("collect", unheard) : go("route")
})
