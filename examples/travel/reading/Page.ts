import { inDigits } from "../../hotel/reading/numbers.ts"
import type { Brief } from "../trip.ts"

/** A message as it is being read. Each reader takes out the words that it understood, so none is read twice. */
export class Page {
  /** What is left, in lower case and with numbers in digits. */
  rest: string
  /** What the message says. Null takes back a field that it gave in a form that cannot be used. */
  readonly found: { -readonly [Field in keyof Brief]?: Brief[Field] } = {}
  /** Why, for the traveller. */
  readonly faults: Array<string> = []

  constructor(message: string) {
    this.rest = inDigits(message.toLowerCase().replaceAll("’", "'").replaceAll("–", "-").replaceAll(/[^\S\n]+/g, " "))
      .replaceAll(/\bone(?= (?:night|day|week|adult|child|kid|person|travell?er|friend))|^one\W*$|(?<=for )one\b/g, "1")
  }

  /** Takes out every match of a global pattern. */
  take(pattern: RegExp): ReadonlyArray<RegExpExecArray> {
    const matches = [...this.rest.matchAll(pattern)]
    this.rest = this.rest.replaceAll(pattern, " ")
    return matches
  }

  refuse(field: keyof Brief, fault: string): void {
    this.found[field] = null
    this.faults.push(fault)
  }
}
