import { amenities, type Amenity, type RoomType, roomTypes } from "../domain/catalogue.ts"
import { anyOf, type Place, type Rule, rule } from "./mention.ts"
import { countOf } from "./numbers.ts"

const bus = "(?:(?:mini)?bus(?:es)?|coach)(?: service)?"
const airportRun = "(?:to and from|to/from|to|from) the (?:airport|terminal)"

/** The pattern of each amenity's usual names. */
export const amenityWords: Readonly<Record<Amenity, string>> = {
  wifi: "wi[ -]?fi|wlan|wireless(?: internet)?|internet(?: access| connection)?|broadband|(?:get|be|stay) online",
  parking: `parking(?: space| spot| lot)?|car ?(?:park|space)|garage|(?<=to |can )park|
      (?:leave|put|(?:space|spot|room|somewhere|place) for) (?:the|my|our|a) (?:rental |hire )?(?:car|van)`,
  breakfast: "breakfasts?|morning meal|b and b|bnb|(?:food|fed|something to eat) in the mornings?",
  pool: "(?:swimming )?pools?|swim(?:ming)?|(?:take|have|for) a dip|do (?:some |my )?(?:laps|lengths)",
  gym: `gym(?:nasium)?|weights room|fitness(?: cent(?:re|er)| room| suite)?|work ?outs?(?! (?:at|to|fine|well))|
      (?<=to )(?:exercise|lift weights)|exercise (?:room|equipment)|treadmills?`,
  spa: "spa|sauna|wellness(?: cent(?:re|er))?|massages?|steam room|hot tub|jacuzzi",
  pets: `(?:pet|dog|cat|animal)s?(?:[ -](?:friendly|allowed|welcome))?|pupp(?:y|ies)|pup|doggy|kitten|labrador|
      beagle|spaniel|terrier|poodle|retriever`,
  shuttle: `(?:airport )?(?:shuttle(?: bus)?|transfers?)(?: (?:to|from) the airport)?|airport (?:pick[ -]?up|bus)|
      (?:ride|lift|transport|pick[ -]?up|${bus}) ${airportRun}|(?:courtesy|hotel) ${bus}|
      to and from the airport|
      ${bus} (?:that|which|to) (?:\\w+ ){1,3}${airportRun}|
      (?<=someone to |hotel to )(?:pick|collect|fetch) (?:me|us) (?:up )?(?:at|from) the airport`,
  aircon: "air[ -]?con(?:d|dition(?:ing|ed|er)?)?|a[/.]?c|climate control",
  restaurant:
    "restaurants?|on[ -]site dining|(?:eat|dine|dinner|dining) (?:in the hotel|at the hotel|on[ -]site|in[ -]house)"
}

const misspeltSuite = "(?:suit|sweet)(?= (?:room|please|instead|for|with|from|on|in|under|near|then|\\d)|[,.!]|$)"

const roomWords: Readonly<Record<RoomType, string>> = {
  single: "(?<!(?:every|i'm|am) )single(?! (?:thing|day|night|time|word|parent|mum|mom|dad))",
  double: "double(?![ -](?:check|book|the|that|it))",
  suite: `(?<!en[ -])suites?|
      (?<=\\ba |the )${misspeltSuite}`
}

/** Wordings that only imply a room type, and so give way to one that is named. */
const bedWords: Readonly<Partial<Record<RoomType, string>>> = {
  single: "room for (?:one|1)",
  double: "room for 2|(?:twin|queen|king)(?:[ -]sized?)? (?:room|bed)s?|(?:big|large) bed"
}

/** These imply a room type only as the answer to a question about it. */
const partyWords: Readonly<Partial<Record<RoomType, string>>> = {
  single: "(?:just|only) (?:me|myself)|(?:one|1) (?:person|adult)|solo|alone",
  double: "2 (?:of us|people|adults)|(?<=for )2|couple|me and my \\w+|my \\w+ and (?:me|i)|twin|queen|king"
}

/** Amenities and room types, under their usual names. */
export const featureRules: ReadonlyArray<Rule> = [
  ...amenities.map((amenity) => rule(amenityWords[amenity], { field: "amenities", kind: "amenity", amenity })),
  ...roomTypes.flatMap((roomType) => {
    const [bed, party] = [bedWords[roomType], partyWords[roomType]]
    const implied = { field: "room", kind: "bed", roomType } as const
    return [
      rule(`(?:${roomWords[roomType]})(?: room| bed)?`, { field: "room", kind: "room", roomType }),
      ...bed === undefined ? [] : [rule(bed, implied)],
      ...party === undefined ? [] : [rule(party, ({ asking }) => asking === "room" ? implied : undefined)]
    ]
  }),
  // The question lists the room types in order.
  rule("^(?:the )?(1st|2nd|middle|3rd|last)(?: one| option)?(?=,? please|[.!]?$)", ({ asking, groups: [nth = ""] }) => {
    const roomType = nth === "1st" ? "single" : ["2nd", "middle"].includes(nth) ? "double" : "suite"
    return asking === "room" ? { field: "room", kind: "room", roomType } : undefined
  }),
  // With no article, "sweet" is a cheer once the room is known.
  rule(
    `(?<=^|, )${misspeltSuite}`,
    ({ after, asking, text }) =>
      asking === "room" || text === "suit" || /^ (?:room|instead|with|from|under|near|\d)/.test(after)
        ? { field: "room", kind: "room", roomType: "suite" }
        : undefined
  ),
  rule("room (?:type|size|preference)|(?:type|kind|sort) of room|(?<=any |which |whatever )room", {
    field: "room",
    kind: "topic"
  }),
  rule("amenit(?:y|ies)|facilit(?:y|ies)|extras", { field: "amenities", kind: "topic" })
]

const kmIn = (unit: string): number => unit.startsWith("k") ? 1 : unit.startsWith("mi") ? 1.609 : 0.001

/** Lengths with a unit. */
export const lengthRules: ReadonlyArray<Rule> = [
  rule(
    "(\\d\\d?)k",
    ({ asking, groups: [km] }) =>
      asking === "distance" ? { field: "distance", kind: "length", km: Number(km) } : undefined
  ),
  rule(
    `(\\d+(?:[.,]\\d+)?|(?:half an?|an?|one) ) ?
      (kms?|kilomet(?:re|er)s?|k(?= (?:of|from|to))|miles?|mi|met(?:re|er)s?|m)`,
    ({ groups: [count = "", unit = ""] }) => ({
      field: "distance",
      kind: "length",
      km: Math.round(countOf(count) * kmIn(unit) * 100) / 100
    })
  )
]

const centre =
  "(?:(?:city|town) )?(?:cent(?:re|er)|central(?:ly)?)|down ?town|old town|(?:heart|middle) of (?!nowhere)\\w+|" +
  "(?<=\\b(?:(?<!out )of|from|to|near|(?:walk|stroll)\\w* into) )(?:town|the city)"
const outskirts =
  "middle of nowhere|outskirts|suburbs|countryside|sticks|(?:out|outside|edge) of town|(?:further|far|miles) out"
const orElse = "(?:,|,? or) (?:(?:out )?(?:in|on) )?(?:the )?"
const afterLimitWord =
  /(?:^|[,.:] |< ?|\b(?:within|under|max|maximum|most|than|to|about|around|say|maybe|airport|cent\w+) )$/
const beforePlace = new RegExp(`^ (?:of|from|to) (?:the )?(?:airport|${centre})`)

/** "A taxi from the airport" is a journey, and says nothing of where the hotel should be. */
const journey = anyOf(`(?:bus|taxi|cab|train|tram|metro|ride|drive|cycle|lift|transport|get|getting|land|collected|up|
  landing|arriv\\w+|com(?:e|ing)|fly|flying|head|heading|driving|trip|visit|new)
  (?= (?:(?:in ?)?to|from|at) (?:the )?$)`)

/** "The airport limit" is no budget. */
const limit = "(?: (?:distance|limit|cap|max|maximum)(?![^,.;]{0,12}\\d))*"

const unlessJourney = (place: Place): Rule["read"] => ({ before }) =>
  journey.test(before) && !/\b(?:short|quick|easy) \w+ \w+ (?:the )?$/.test(before)
    ? null
    : { field: "distance", kind: "place", place }

/** Places, and plain numbers that can only be a distance from one. */
export const placeRules: ReadonlyArray<Rule> = [
  rule(
    "\\d{1,2}(?:\\.\\d+)?",
    ({ after, asking, before, text }) =>
      beforePlace.test(after) || (asking === "distance" && afterLimitWord.test(before))
        ? { field: "distance", kind: "length", km: Number(text) }
        : undefined
  ),
  // A place beside its opposite, as in "central or out in the suburbs", names the field and sets no limit.
  rule(`(?:${centre})(?:${orElse}(?:${outskirts})| or not)|(?:${outskirts})${orElse}(?:${centre})`, {
    field: "distance",
    kind: "topic"
  }),
  // "Any part of town" is about location, and not about the centre.
  rule("(?:part|side|area|corner|end|edge|outskirts)s? of (?:the )?(?:town|city)", {
    field: "distance",
    kind: "topic"
  }),
  rule(`(?:airport(?: terminal)?|(?<=(?:of|from|to|near) the )terminal)${limit}`, unlessJourney("airport")),
  rule(`(?:${centre})${limit}`, unlessJourney("centre")),
  rule("walking distance(?! (?:to|of|from))|walkable", { field: "distance", kind: "place", place: "centre" }),
  rule("(?<!walking )distances?(?: limit)?|(?:km|kilometres?) limit|location|how far", {
    field: "distance",
    kind: "topic"
  })
]
