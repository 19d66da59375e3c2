import type { Offer } from "../domain/offers.ts"
import type { Term } from "./terms.ts"

/** A term, with the offers that it is said of. */
export type Claim = Term & { readonly subjects: ReadonlyArray<Offer> }

type Name = Term & { readonly kind: "hotel" }
type Terms = ReadonlyArray<Term>
type Offers = ReadonlyArray<Offer>

const exception = /\b(?:except(?: for)?|apart from|other than|(?:all|every)(?: \w+)? but) (?:the )?$/
const comparison = /\b(?:than|unlike|over|versus|compared (?:to|with)) (?:the )?$/

/** "Than Heron Court" names a hotel, but the sentence goes on about another. */
const isSubject = (term: Term): term is Name =>
  term.kind === "hotel" && !exception.test(term.before) && !comparison.test(term.before)

const isFigure = ({ kind }: Term): boolean => kind === "price" || kind === "km" || kind === "number"
const offersOf = (names: ReadonlyArray<Name>): Offers => names.map(({ offer }) => offer)

/** Whether these terms only join two names, as in "Heron Court (€393) and Zephyr Hotel". */
const isGlue = (terms: Terms): boolean =>
  terms.every((term) => isFigure(term) || /^(?:[,()]|and|or|nor|the|at|a|per|night|in|total|rated)$/.test(term.text))

/** The hotels that a statement names, with those that are listed together in one group. */
const listsIn = (terms: Terms): ReadonlyArray<ReadonlyArray<Name>> => {
  const lists: Array<Array<Name>> = []
  for (const name of terms.filter(isSubject)) {
    const previous = lists.at(-1)?.at(-1)
    if (previous && isGlue(terms.slice(terms.indexOf(previous) + 1, terms.indexOf(name)))) lists.at(-1)!.push(name)
    else lists.push([name])
  }
  return lists
}

/** Whether a new statement begins here. The last "and" in a list of amenities or hotels begins none. */
const isBreak = (earlier: Terms, [term, ...later]: Terms): boolean => {
  if (/^(?:;|while|whereas)$/.test(term!.text)) return true
  if (!/^(?:and|or|but)$/.test(term!.text) || /^ that(?: is|'s)/.test(term!.after)) return false
  if (/^ (?:if|for|at)\b/.test(term!.after)) return true
  const isInList = (listsIn(earlier).at(-1) ?? []).length > 1 &&
    isGlue(earlier.slice(earlier.findLastIndex(isSubject) + 1))
  return term!.before.endsWith(", ") && !isInList && !later.slice(0, 2).some(({ kind }) => kind === "amenity")
}

const statementsOf = (terms: Terms): ReadonlyArray<Terms> => {
  const statements: Array<Array<Term>> = [[]]
  for (const [index, term] of terms.entries()) {
    if (isBreak(statements.at(-1)!, terms.slice(index))) statements.push([])
    statements.at(-1)!.push(term)
  }
  return statements
}

/** What lies between a claim and a name that follows it: "€339 at Samphire House", "the cheapest is Samphire House". */
const pointsOn = /^(?: (?!and |or )[\w']+){0,5} (?:at|for|is)(?: the)? $/

/** Whom a term is about, in a statement that names a hotel: mostly the one named last before it. */
const namedSubjects = (term: Term, terms: Terms): Offers => {
  if (term.kind === "hotel") return [term.offer]
  const index = terms.indexOf(term)
  const [previous, next] = [terms.slice(0, index).findLast(isSubject), terms.slice(index).find(isSubject)]
  const isOfNext = next !== undefined && pointsOn.test(next.before.slice((term.before + term.text).length))
  const name = (isOfNext ? next : previous ?? next)!
  const list = listsIn(terms).find((names) => names.includes(name))!
  if (!isFigure(term)) return term.kind === "rank" ? [name.offer] : offersOf(list)
  const figures = terms.slice(terms.indexOf(list[0]!)).filter(({ kind }) => kind === term.kind)
  if (figures.some(({ before }) => before.length < list.at(-1)!.before.length)) return [name.offer]
  // "Heron Court and Zephyr Hotel cost €393 and €519" pairs them in order.
  const isPaired = figures.length === list.length && figures.includes(term)
  return offersOf(isPaired ? [list[figures.indexOf(term)]!] : list)
}

/** The hotels that a word like "both" or "all" stands for. `named` holds those named so far, the latest last. */
const groupOf = (term: Term, terms: Terms, named: Offers, offers: Offers): Offers | undefined => {
  const [earlier, later] = [terms.slice(0, terms.indexOf(term)), terms.slice(terms.indexOf(term) + 1)]
  if (term.kind === "hotel") return term.after.startsWith(", which") ? [term.offer] : undefined
  if (/^(?:former|latter)$/.test(term.text)) {
    return named.length < 2 ? offers : [named.at(term.text === "former" ? -2 : -1)!]
  }
  const isBeforeNames = !earlier.some(isSubject) && later.some(isSubject)
  if (/^(?:both|neither|either|they)$/.test(term.text)) {
    // "Both a pool and a spa" is about one hotel.
    const isOfAmenities = term.text !== "they" && /^(?:a |an |the )?$/.test(
      later.find(({ kind }) => kind === "amenity")?.before.slice(term.before.length + term.text.length + 1) ?? "-"
    )
    if (isOfAmenities || isBeforeNames || named.length < 2) return undefined
    return term.text === "they" ? named : named.slice(-2)
  }
  const isEvery = /^(?:all|each|every|everything|none)$/.test(term.text) && !/\bin $/.test(term.before) &&
    !/^ (?:(?:\d+ )?nights?|morning|day|for|at)\b/.test(term.after)
  if (!isEvery && !(/^(?:prices|rates)$/.test(term.text) && !terms.some(isSubject))) return undefined
  if (earlier.some(isSubject)) return offersOf(earlier.filter(isSubject))
  if (term.after.startsWith(` ${named.length} `)) return named
  const excepted = terms.flatMap((name) => name.kind === "hotel" && exception.test(name.before) ? [name.offer] : [])
  return offers.filter((offer) => !excepted.includes(offer))
}

/** Works out which offers each term of each sentence is said of. A statement that names none goes on from the last. */
export const claimsOf = (sentences: ReadonlyArray<Terms>, offers: Offers): ReadonlyArray<ReadonlyArray<Claim>> => {
  let topic = offers
  let named: Offers = []

  const read = (terms: Terms): ReadonlyArray<Claim> => {
    const hasNames = terms.some(isSubject)
    // "Breakfast is served at all of them" gives its subject last.
    let group = hasNames ? undefined : terms.map((term) => groupOf(term, terms, named, offers)).find(Boolean)
    const claims = terms.map((term, index): Claim => {
      if (isSubject(term)) named = [...named.filter((offer) => offer !== term.offer), term.offer]
      // With no name, "the cheapest has a pool" says which hotel it means; "it is the cheapest" claims a rank.
      const isReference = term.kind === "rank" && !hasNames && !/\b(?:it|is|this|has|also)\b|'s/.test(term.before)
      group = isSubject(term) ? undefined : isReference ? term.holders : groupOf(term, terms, named, offers) ?? group
      // In "of them all, the cheapest is Heron Court", the rank is that hotel's alone.
      const isOwn = (term.kind === "rank" || term.kind === "price") && terms.slice(index).some(isSubject)
      return { ...term, subjects: group && !isOwn ? group : hasNames ? namedSubjects(term, terms) : topic }
    })
    topic = group ?? (hasNames ? offersOf(listsIn(terms).at(-1)!) : topic)
    return claims
  }

  return sentences.map((sentence) => statementsOf(sentence).flatMap(read))
}
