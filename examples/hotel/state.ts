import * as Schema from "effect/Schema"
import { Day, dayAt } from "./domain/calendar.ts"
import { Criteria, Field, fields, hasValue, unlimited } from "./domain/criteria.ts"
import { Offer } from "./domain/offers.ts"

/** What a message can be for: the router's labels. */
export const Intent = Schema.Literals([...fields, "any", "review", "search", "book", "yes", "no", "exit", "other"])
export type Intent = typeof Intent.Type

/** All that the conversation remembers. */
export const State = Schema.Struct({
  /** The date to use in place of the clock's. */
  fixedToday: Schema.NullOr(Day),
  criteria: Criteria,
  /** The fields on which the guest has no preference. A field with no value that is not here has not been answered. */
  waived: Schema.Array(Field),
  /** Fields that the guest tried to change, and that kept their old value. No search uses one without asking. */
  unsettled: Schema.Array(Field),
  /** A length of stay that was given before any date. */
  nights: Schema.NullOr(Schema.Int),
  /** A month that was given before any day, as it was written. */
  month: Schema.NullOr(Schema.String),
  /** Wishes that no field caught, such as a sea view. */
  wishes: Schema.Array(Schema.String),
  /** What the guest was last asked for. */
  asking: Schema.Literals([...fields, "search", "pick", "confirm"]),
  /** The field that was saved last, which is what "that" means in "no preference on that". */
  lastSaved: Schema.NullOr(Field),
  /** What an unsure router has just asked whether the guest meant. */
  guess: Schema.NullOr(Intent),
  hasSearched: Schema.Boolean,
  /** The list that the guest has seen. Any change to the criteria empties it. */
  offers: Schema.Array(Offer),
  /** The offer that waits for a yes. */
  proposal: Schema.NullOr(Offer),
  booking: Schema.NullOr(Schema.Struct({ hotel: Schema.String, nights: Schema.Int, total: Schema.Finite }))
})
export type State = typeof State.Type

/** Whether a label or a question is one of the fields. */
export const isField = Schema.is(Field)

/** The fields that can be wished for in ways that the catalogue does not know. */
export const OpenEnded = Schema.Literals(["room", "amenities", "distance"])
export const isOpenEnded = Schema.is(OpenEnded)

/** The guest's date, given the recorded time of a step. */
export const todayOf = (state: State, now: number): string => state.fixedToday ?? dayAt(now)

/** Whether the guest has given a field a value, or has no preference. */
export const isAnswered = ({ criteria, waived }: State, field: Field): boolean =>
  hasValue(criteria, field) || waived.includes(field)

/** What to ask for next. A guest who has searched without a field is not asked for it again. */
export const nextNeed = (state: State): State["asking"] =>
  state.proposal !== null ?
    "confirm"
    : state.offers.length > 0 ?
    "pick"
    : fields.find((field) => !isAnswered(state, field) && (field === "dates" || !state.hasSearched)) ?? "search"

/** Whether a search would ask the same of the catalogue in both states. */
export const isSameSearch = (a: State, b: State): boolean => {
  const keyOf = ({ criteria }: State): string =>
    JSON.stringify({ ...criteria, amenities: (criteria.amenities ?? []).toSorted() })
  return keyOf(a) === keyOf(b)
}

/** Saves a field. This is the only way that criteria change, so results and proposals cannot outlive theirs. */
export const save = (state: State, field: Field, values: Partial<Criteria> = unlimited[field]): State => {
  const criteria = { ...state.criteria, ...values }
  const others = state.waived.filter((waived) => waived !== field)
  const saved = {
    ...state,
    criteria,
    lastSaved: field,
    unsettled: state.unsettled.filter((unsettled) => unsettled !== field),
    waived: field === "dates" || hasValue(criteria, field) ? others : [...others, field]
  }
  return isSameSearch(state, saved) ? saved : { ...saved, offers: [], proposal: null }
}
