import * as Effect from "effect/Effect"
import { EvaluatorError } from "../EvaluatorError.ts"
import type { Json } from "../Json.ts"
import { faultOfSize, grouped } from "./size.ts"

type Render = (variables: unknown) => string

const maxTemplateLength = 1_000_000
/** The time to parse them grows with the square of their nesting. */
const maxTags = 1000
const maxCachedTemplates = 256
const compiled = new Map<string, Render>()

const compile = async (template: string): Promise<Render> => {
  // Loaded on demand: most guidance has no variables, and importing Handlebars takes as long as the rest of the core.
  const { default: Handlebars } = await import("handlebars")
  const program = Handlebars.parseWithoutProcessing(template)
  // Strict mode alone lets a misspelt name through when it is the argument of `#if` or `#each`.
  const visitor = new Handlebars.Visitor()
  visitor.PathExpression = (path) => void Object.assign(path, { strict: true })
  visitor.accept(program)
  return Handlebars.compile(program, { strict: true, noEscape: true })
}

/** A copy in which an object or a list prints as JSON, and not as "[object Object]". */
const printable = (value: Json): unknown => {
  if (typeof value !== "object" || value === null) return value
  const copy = Array.isArray(value)
    ? value.map(printable)
    : Object.fromEntries(Object.entries(value).map(([key, field]) => [key, printable(field)]))
  const isPlainList = Array.isArray(value) && value.every((item) => typeof item !== "object")
  return Object.defineProperty(copy, Symbol.toPrimitive, {
    value: () => isPlainList ? value.join(", ") : JSON.stringify(value)
  })
}

/** The same text however its file was saved. */
export const tidyGuidance = (template: string): string =>
  template.normalize().split(/\r\n?|\n/).map((line) => line.trimEnd()).join("\n").trim()

const explain = (cause: unknown): EvaluatorError => {
  const message = cause instanceof Error ? cause.message : String(cause)
  const missing = /^"(.+?)" not defined in .*?( - (\d+):\d+)?$/s.exec(message)
  return new EvaluatorError({
    reason: "InvalidRequest",
    part: "guidance",
    message: missing
      ? `The guidance uses the variable "${missing[1]}"${missing[3] ? ` on line ${missing[3]}` : ""}, which was not ` +
        "given. Give it, as null if it has no value."
      : `The guidance is not a valid template: ${message}`
  })
}

const refusal = (fault: string): EvaluatorError =>
  new EvaluatorError({ reason: "InvalidRequest", part: "guidance", message: `${fault}.` })

const faultOfTemplate = (source: string): string | undefined =>
  faultOfSize("The guidance", source, maxTemplateLength) ??
    (source.split("{{", maxTags + 2).length > maxTags + 1
      ? `The guidance has more than the limit of ${grouped(maxTags)} {{tags}}`
      : undefined)

/** Fills a Markdown template. Values are never escaped, and never read as templates themselves. */
export const renderGuidance = Effect.fnUntraced(
  function*(source: string, variables: Json): Effect.fn.Return<string, EvaluatorError> {
    const fault = faultOfTemplate(source)
    if (fault !== undefined) return yield* refusal(fault)
    const template = tidyGuidance(source)
    if (!template.includes("{{")) return template
    const render = compiled.get(template) ??
      (yield* Effect.tryPromise({ try: () => compile(template), catch: explain }))
    if (compiled.size >= maxCachedTemplates) compiled.delete(compiled.keys().next().value!)
    compiled.set(template, render)
    const filled = yield* Effect.try({ try: () => render(printable(variables)), catch: explain })
    const filledFault = faultOfSize("The guidance, once filled,", filled)
    return filledFault === undefined ? filled.trim() : yield* refusal(filledFault)
  }
)
