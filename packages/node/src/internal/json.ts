import type { Json } from "decigraph"

/** Facts at their own limit fit, with the request around them. */
const maxDepth = 100

const keepLongNumber = (_: string, value: unknown, context?: { readonly source?: string }): unknown =>
  typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context!.source!)
    ? context!.source
    : value

/** Parses JSON. A whole number that is too long to hold, such as a 64-bit id, becomes text, so it keeps its digits. */
export const parseJson = (text: string): Json =>
  JSON.parse(text, /\d{16}/.test(text) ? keepLongNumber : undefined) as Json

/** A mistake in a file. */
export interface Fault {
  /** Counted from 1. */
  readonly line: number
  readonly fault: string
}

/** The first mistake in a JSON text. `JSON.parse` gives no line for most, and silently drops a key that repeats. */
export const faultOfJson = async (text: string): Promise<Fault | undefined> => {
  const { printParseErrorCode, visit } = await import("jsonc-parser")
  const faults: Array<Fault> = []
  const openObjects: Array<Set<string>> = []
  let depth = 0
  const enter = (): void => {
    // The parser recurses, so it must be stopped.
    if (++depth > maxDepth) throw new Error(`it is nested more than ${maxDepth} deep`)
  }
  const leave = (): void => {
    depth--
  }
  visit(
    text,
    {
      onArrayBegin: enter,
      onArrayEnd: leave,
      onObjectBegin: () => {
        enter()
        openObjects.push(new Set())
      },
      onObjectEnd: () => {
        leave()
        openObjects.pop()
      },
      onObjectProperty: (key, _offset, _length, line) => {
        if (openObjects.at(-1)!.has(key)) faults.push({ line: line + 1, fault: `"${key}" is given twice` })
        openObjects.at(-1)!.add(key)
      },
      onError: (code, offset, length, line) => {
        const cause = printParseErrorCode(code).replaceAll(/\B(?=[A-Z])/g, " ").toLowerCase()
        const place = length === 0 ? "the end" : JSON.stringify(text.slice(offset, offset + Math.min(length, 30)))
        faults.push({ line: line + 1, fault: `this is not valid JSON (${cause} at ${place})` })
      }
    },
    { disallowComments: true }
  )
  return faults[0]
}
