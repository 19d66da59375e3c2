import { choice, noul, score } from "decigraph"
import { rubric } from "decigraph/patterns"
import * as Schema from "effect/Schema"

export const maxBriefLength = 600

const Phrase = Schema.String.check(Schema.isPattern(/\S/), Schema.isMaxLength(maxBriefLength))

/** The fields that only a writer can fill. */
export const Notes = Schema.Struct({ topic: Phrase, fact: Phrase })

export const Kind = Schema.Literals(["apology", "thanks", "invitation", "reminder", "announcement", "other"])

/** A brief, analysed. */
export const Fields = Schema.Struct({
  ...Notes.fields,
  kind: Kind,
  reader: Schema.Struct({ audience: Schema.Literals(["customers", "staff", "other"]) })
})
export type Fields = typeof Fields.Type

const about = ["brief"] as const

/** The fields that are closed questions. */
export const closedFields = {
  kind: choice(
    "What kind of message does the brief ask for?",
    {
      apology: "An apology",
      thanks: "A thank-you",
      invitation: "An invitation",
      reminder: "A reminder",
      announcement: "An announcement",
      other: "Something else"
    },
    { about }
  ),
  audience: choice(
    "Who is the message for?",
    { customers: "Customers or clients", staff: "Staff or colleagues", other: "Someone else" },
    { about }
  )
}

/** The scores that the routing may use. */
export const stakes = rubric({
  dimensions: {
    trouble: { question: noul("Does the brief mention a problem, a delay or a danger?", { about }) },
    urgency: {
      question: score("How urgent is the message?", ["Not urgent", "Needed soon", "An emergency"], { about }),
      scale: [0, 10]
    }
  }
})
