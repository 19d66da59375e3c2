import { dayAt } from "../../hotel/domain/calendar.ts"
import { inDigits } from "../../hotel/reading/numbers.ts"
import { readMessage } from "../reading/message.ts"
import { Travel } from "../shape.ts"
import { missingFrom } from "../trip.ts"
import { pickOrChange, questionFor } from "../wording.ts"

/** Each clause costs two calls to the model. */
const most = { characters: 2000, clauses: 30 }

const pick =
  /^(?:(?:i'll |we'll |let's )?(?:take|book|go with|pick) )?(?:the |option |number |#)?(\d\d?|one)(?:st|nd|rd|th)?(?: one| option)?(?:,? please)?[.!]?$/

/** Takes every message: it fills the brief, and asks for what is missing. No model is needed for that. */
export const listen = Travel.step("listen", ({ ask, finish, go, message, now, state }) => {
  const tooLong = ask("listen", `Please keep it to ${most.characters} characters and ${most.clauses} clauses.`)
  if (message.length > most.characters) return tooLong
  const text = message.trim().toLowerCase()
  if (/^cancel[.!]?$/.test(text)) return finish(null).say("Cancelled. Nothing was booked.")

  const number = state.options.length > 0 ? pick.exec(inDigits(text))?.[1] : undefined
  if (number !== undefined) {
    const option = state.options[number === "one" ? 0 : Number(number) - 1]
    return option ? go("propose", option.booking) : ask("listen", `There is no option ${number}. ${pickOrChange}`)
  }

  const { brief, faults, wishes } = readMessage(message, state.brief, dayAt(now))
  if (wishes.length > most.clauses) return tooLong
  const [missing] = missingFrom(brief)
  return (missing === undefined ? go("lookups") : ask("listen", questionFor[missing]))
    .set({ brief, wishes: [...new Set([...state.wishes, ...wishes])].slice(-most.clauses), options: [] })
    .say(faults.join(" "))
})
