import { amenities, type Amenity, type RoomType, roomTypes } from "../domain/catalogue.ts"
import { type Offer, offerAt, type Pointer } from "../domain/offers.ts"
import { unwrapped } from "../reading/mention.ts"
import { inDigits } from "../reading/numbers.ts"
import { amenityClaims, idioms, isPlainWord, promisedTerms } from "./vocabulary.ts"

type Meaning =
  | { readonly kind: "hotel"; readonly offer: Offer }
  /** A place in some order, such as "the cheapest". It holds every offer that ties for it. */
  | { readonly kind: "rank"; readonly holders: ReadonlyArray<Offer> }
  | { readonly kind: "amenity"; readonly amenity: Amenity }
  | { readonly kind: "room"; readonly roomType: RoomType }
  | { readonly kind: "price" | "km" | "nights" | "number" | "dates" | "plain" | "unknown" }

/** A word or phrase of a sentence, with all that stands on each side of it. */
export type Term = Meaning & { readonly text: string; readonly before: string; readonly after: string }

type Entry = readonly [pattern: string, meaning: Meaning]

/** The names of the months, from January. */
export const months = "january february march april may june july august september october november december".split(" ")

const amount = "\\d+(?:\\.\\d+)?"
const day = "\\d\\d?(?:st|nd|rd|th)?"
const until = " (?:to |until |through |and )?(?:the )?"
const month = `(?:${months.map((name) => `${name}|${name.slice(0, 3)}`).join("|")}|sept)`

const normalised = (text: string): string =>
  inDigits(text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/[—]| [–-] /g, ", "))
    .replace(/(?<=\w)[‐–-](?=[\w€])/g, " ").replace(/\s+/g, " ")

/** A hotel's whole name, or the part that is its own: "Heron" for "Heron Court". */
const namesOf = ({ hotel }: Offer): string => {
  const name = normalised(hotel)
  return `(?:${name}|${name.replace(/^villa /, "").split(" ")[0]})(?:'s)?`
}

const ranksIn = (offers: ReadonlyArray<Offer>): ReadonlyArray<Entry> => {
  const rank = (pattern: string, pointer: Pointer): Entry => {
    const [holder, key] = [offerAt(offers, pointer), pointer.order ?? "total"] as const
    return [pattern, { kind: "rank", holders: offers.filter((offer) => offer[key] === holder?.[key]) }]
  }
  const cheapest = "cheapest|lowest(?! rat| scor)|least expensive|most (?:affordable|economical|budget friendly)"
  const nearest = "(?:closest|nearest)(?: \\w+){0,3}? (?:to )?(?:the )?"
  return [
    rank(`(?:next|2nd) (?:${cheapest})`, { position: 2 }),
    rank(cheapest, { position: 1 }),
    rank("dearest|priciest|costliest|most expensive|highest priced?|last", { position: -1 }),
    rank(
      "(?:best|highest|top|most highly) (?:guest )?(?:rat(?:ed|ing)|scor(?:e|ing))|(?<=(?:rate|score)[sd] )highest",
      {
        order: "rating"
      }
    ),
    rank("lowest (?:rat(?:ed|ing)|scor(?:e|ing))", { order: "rating", position: -1 }),
    rank(`${nearest}airport`, { order: "airportKm" }),
    rank(`${nearest}(?:city |town )?cent(?:re|er)|most central`, { order: "centreKm" }),
    ...["1st", "2nd", "3rd", "4th", "5th"].map((ordinal, index) => rank(ordinal, { position: index + 1 }))
  ]
}

/** At each place in a sentence, the first entry that matches is taken. */
const entriesFor = (offers: ReadonlyArray<Offer>): ReadonlyArray<Entry> => [
  ...offers.map((offer): Entry => [namesOf(offer), { kind: "hotel", offer }]),
  [
    `(?:${day}(?:${until}${day})? (?:of )?${month}|${month} ${day}(?:${until}${day}(?! nights| ${month}))?)(?:,? 20\\d\\d)?`,
    {
      kind: "dates"
    }
  ],
  [months.filter((name) => name !== "may").join("|"), { kind: "dates" }],
  [unwrapped(promisedTerms), { kind: "unknown" }],
  [unwrapped(idioms), { kind: "plain" }],
  [`(?:€|eur) ?${amount}|${amount} ?(?:€|euros?|eur)`, { kind: "price" }],
  [`${amount} ?(?:km|kilomet(?:re|er)s?|m|met(?:re|er)s)|(?:a|one) kilomet(?:re|er)`, { kind: "km" }],
  ["(?:\\d+|one|single) nights?|week(?: long)?|fortnight", { kind: "nights" }],
  ...ranksIn(offers),
  ...amenities.map((amenity): Entry => [amenityClaims[amenity], { kind: "amenity", amenity }]),
  ...roomTypes.map((roomType): Entry => [`${roomType}s?`, { kind: "room", roomType }]),
  [amount, { kind: "number" }]
]

/** Cuts a sentence into terms. Nothing is skipped: what is neither a claim nor a plain word is `unknown`. */
export const termsOf = (sentence: string, offers: ReadonlyArray<Offer>): ReadonlyArray<Term> => {
  const text = normalised(sentence)
  const entries = entriesFor(offers)
  const pattern = new RegExp(`${entries.map(([source]) => `(${source})(?![a-z0-9])`).join("|")}|[a-z']+|\\S`, "g")
  return Array.from(text.matchAll(pattern), ({ 0: found, index, ...groups }): Term => {
    const isPlain = /^[.,;:!?()/"“”]$/.test(found) || isPlainWord(found)
    const meaning = entries.find((_, entry) => groups[entry + 1] !== undefined)?.[1] ??
      { kind: isPlain ? "plain" : "unknown" }
    return { ...meaning, text: found, before: text.slice(0, index), after: text.slice(index + found.length) }
  })
}
