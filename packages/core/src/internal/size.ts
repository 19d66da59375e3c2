/** The most that facts, a question map, a state or any stored value may hold, as `sizeOf` counts it. */
export const maxSize = 8_000_000

const maxDepth = 64
/** What any value but a text counts for: about the characters that it takes in JSON. */
const sizeOfValue = 8

/** A count as the docs write it. */
export const grouped = (count: number): string => count.toLocaleString("en-US")

const maxErrorLength = 10_000

/** Text for an error, which may quote what it refuses. */
export const shortened = (text: string): string =>
  text.length > maxErrorLength ? `${text.slice(0, maxErrorLength).toWellFormed()}...` : text

/** Whether a value is an object that holds nothing but its fields. */
export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  Object.prototype.toString.call(value) === "[object Object]"

/**
 * The size of a value in characters. As soon as it is past `limit` or nested too deep, this throws an error that names
 * the place under `name`, so a huge or endless value costs no more than one at the limit.
 */
export const sizeOf = (name: string, root: unknown, limit: number = maxSize, depth: number = maxDepth): number => {
  let size = 0
  const path: Array<string | number> = []
  const refuse = (fault: string): never => {
    throw new Error(`${[name, ...path.slice(0, 7).map((key) => `${key}`.slice(0, 40))].join(".")} ${fault}`)
  }
  const visitChild = (key: string | number, value: unknown): void => {
    if (path.push(key) > depth) refuse(`is nested more than ${depth} deep, or holds itself`)
    if (typeof key === "string") size += key.length
    visit(value)
    path.pop()
  }
  const visit = (value: unknown): void => {
    size += typeof value === "string" ? value.length || 1 : ArrayBuffer.isView(value) ? value.byteLength : sizeOfValue
    if (size > limit) refuse(`${path.length === 0 ? "is" : "takes it"} past the limit of ${grouped(limit)} characters`)
    if (typeof value !== "object") return
    if (Array.isArray(value) || value instanceof Map || value instanceof Set) {
      let index = 0
      for (const item of value) visitChild(index++, item)
    } else if (isRecord(value)) {
      for (const key of Object.keys(value)) visitChild(key, value[key])
    }
  }
  visit(root)
  return size
}

/** Why a value, called `name`, is nested too deep or is larger than `limit`; undefined when it is neither. */
export const faultOfSize = (name: string, value: unknown, limit?: number): string | undefined => {
  try {
    return void sizeOf(name, value, limit)
  } catch (cause) {
    return (cause as Error).message
  }
}
