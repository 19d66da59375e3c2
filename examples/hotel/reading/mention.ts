import type { Amenity, RoomType } from "../domain/catalogue.ts"
import type { Field } from "../domain/criteria.ts"
import type { Offer, Pointer } from "../domain/offers.ts"

/** What a hotel can be near. */
export type Place = "centre" | "airport"

/** Something in a message that may be a value. Whether the guest wants it is not yet known. */
export type Candidate =
  /** A field named with no value, as in "the price doesn't matter". */
  | { readonly field: Field; readonly kind: "topic" }
  | { readonly field: "dates"; readonly kind: "weekday" | "month"; readonly written: string }
  | {
    readonly field: "dates"
    readonly kind: "date" | "relative"
    readonly written: string
    /** The day that is meant is the first of this weekday from the written one on: "the second Friday in May". */
    readonly weekday?: string
    /** Days to add after that, as for "the day before". */
    readonly offset?: number
  }
  | { readonly field: "dates"; readonly kind: "dayOfMonth"; readonly day: number; readonly month: string | undefined }
  | { readonly field: "dates"; readonly kind: "span"; readonly days: number }
  | { readonly field: "dates"; readonly kind: "sameLength" }
  | { readonly field: "budget"; readonly kind: "amount"; readonly amount: number; readonly upTo?: number }
  | { readonly field: "budget"; readonly kind: "bound"; readonly bound: "minPrice" | "maxPrice" }
  | { readonly field: "room"; readonly kind: "room" | "bed"; readonly roomType: RoomType }
  | { readonly field: "amenities"; readonly kind: "amenity"; readonly amenity: Amenity }
  | { readonly field: "distance"; readonly kind: "place"; readonly place: Place }
  | { readonly field: "distance"; readonly kind: "length"; readonly km: number }
  | { readonly field: "pick"; readonly kind: "pick"; readonly pointer: Pointer }

/** A piece of a message, with the words on each side of it. */
export interface Surrounded {
  readonly text: string
  readonly before: string
  readonly after: string
}

/** A candidate in its place. `before` and `after` reach to the next mention, or to the end of the clause. */
export type Mention = Candidate & Surrounded & {
  /** Whether grammar alone rules it out, as in "no pool" or "instead of a suite". */
  readonly isNegated: boolean
}

/** What changes how a message is read: "2" is a hotel after a list, and a distance after a question about distance. */
export interface Setting {
  readonly asking: string
  readonly offers: ReadonlyArray<Offer>
}

/** Finds one kind of candidate. Text that a rule takes is hidden from the later rules. */
export interface Rule {
  readonly pattern: RegExp
  /** Gives `undefined` to leave the text to later rules, and `null` to hide it: it is no value of ours. */
  readonly read: (found: Found) => Candidate | null | undefined
}

/** A match of a rule's pattern. `before` and `after` are all the rest of the message. */
export interface Found extends Surrounded, Setting {
  readonly groups: ReadonlyArray<string | undefined>
}

/** A pattern without its line breaks, and the indent after them. */
export const unwrapped = (pattern: string): string => pattern.replace(/\n\s*/g, "")

/** Matches any of some whole words or phrases. Line breaks in the pattern, and the indent after them, are ignored. */
export const anyOf = (pattern: string): RegExp => new RegExp(`\\b(?:${unwrapped(pattern)})\\b`)

/** Makes a rule whose pattern, written as for `anyOf`, matches whole words only. */
export const rule = (pattern: string, read: Rule["read"] | Candidate | null): Rule => ({
  pattern: new RegExp(`(?<![a-z0-9'])(?:${unwrapped(pattern)})(?![a-z0-9])`, "g"),
  read: typeof read === "function" ? read : () => read
})
