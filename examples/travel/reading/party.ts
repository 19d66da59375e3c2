import { limits } from "../trip.ts"
import type { Page } from "./Page.ts"

const whole =
  /\b(?:for )?(?:an? |the )?(?:(?:family|party|group) of (\d+)|(\d+) (?:of us|people|persons?|travell?ers?|passengers?|pax))\b/g
const counted =
  /\b(?:(with|and|plus|taking) )?(?:for )?(our |my |the )?(\d+) (adults?|kids?|child(?:ren)?|teen(?:ager)?s?|sons|daughters|friends?|mates|colleagues|students)\b/g
const companion =
  /\b(?:with |and |taking )(?:my|our|a) (?:wife|husband|partner|(?:girl|boy|best )?friend|fianc\w+|m[ou]m|mother|dad|father|sister|brother|son|daughter|colleague|baby|toddler)\b|\bmy \w+ and (?:i|me)\b/g
const uncounted = /\b(?:with|and|taking) (?:the |my |our |some )?(?:kids|children|friends|family|parents|colleagues)\b/
const plain =
  /\b(?:for|we are|we're) (\d{1,2})(?= *(?:$|[,.;!?]| (?:from|to(?! \d)|in|on|with|and(?! \d)|please)\b| {2}))/g

const sizeOf = (page: Page): number | undefined => {
  const isVague = uncounted.test(page.rest)
  const total = page.take(whole).at(-1)
  const groups = page.take(counted)
  const companions = page.take(companion).length
  const isCouple = page.take(/\b(?:as )?a couple\b(?! of)/g).length > 0
  const isAlone = page.take(/\b(?:solo|alone|(?:just|only) me|by myself|on my own)\b/g).length > 0
  if (total !== undefined) return Number(total[1] ?? total[2])

  const others = groups.reduce((sum, group) => sum + Number(group[3]), 0)
  if (groups.some((group) => group[4]!.startsWith("adult"))) return others + companions
  if (isVague) return undefined
  if (isCouple) return 2 + others
  if (companions > 0) return 1 + companions + others
  // "Me and 3 friends" are four, and "3 friends" are three. "Our 2 kids" leaves the adults uncounted.
  const [first] = groups
  if (first === undefined) return isAlone ? 1 : page.take(plain).map((match) => Number(match[1])).at(-1)
  if (first[2] === "our " || first[2] === "the ") return undefined
  return others + (first[1] === undefined ? 0 : 1)
}

/** Reads how many are travelling. When it was asked for, a plain number will do. */
export const readParty = (page: Page, isAsked: boolean): void => {
  const size = sizeOf(page) ??
    (isAsked ? page.take(/^\W*(\d+)(?=\s*(?:$|[,.;!]))/g).map(([, count]) => Number(count))[0] : undefined)
  if (size === undefined) return
  if (size >= 1 && size <= limits.travellers) page.found.travellers = size
  else page.refuse("travellers", `A booking is for 1 to ${limits.travellers} travellers.`)
}
