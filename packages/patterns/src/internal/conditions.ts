import type { Codec } from "decigraph"
import * as Schema from "effect/Schema"
import * as SchemaAST from "effect/SchemaAST"
import { exactStruct } from "./exactStruct.ts"

// A condition three times over: as a type, as a Schema, and applied. They must agree.

type Scalar = string | number | boolean | null
type Comparison = "<" | "<=" | ">" | ">="

type Equality<V> = [V] extends [never] ? never
  : { readonly op: "==" | "!="; readonly value: V } | { readonly op: "in" | "not in"; readonly value: ReadonlyArray<V> }

type Containing<V> = V extends string ? { readonly op: "contains"; readonly value: string }
  : V extends ReadonlyArray<infer Item> ? { readonly op: "contains"; readonly value: Extract<Item, Scalar> }
  : never

type Test<V> = unknown extends V ? { readonly op: AnyCondition["op"]; readonly value: AnyCondition["value"] }
  :
    | Equality<Extract<V, Scalar> | (undefined extends V ? null : never)>
    | ([Extract<V, number>] extends [never] ? never : { readonly op: Comparison; readonly value: number })
    | Containing<V>

/** What may be asked of a number. */
export type NumberTest = Test<number>

type KeyOf<T> = T extends ReadonlyArray<unknown> ? `${number}` : T extends object ? keyof T & string : never

type ValueAt<T, Key> = T extends ReadonlyArray<infer Item> ? Item | undefined
  : T extends object ? Key extends keyof T ? T[Key] : undefined
  : undefined

type Unchecked<Prefix extends string> = { readonly field: `${Prefix}${string}` } & Test<unknown>

/** Every condition on the fields of `T`. Past six levels, or inside an unknown value, only the Schema checks a path. */
export type ConditionOn<T, Prefix extends string = "", Depth extends Array<0> = []> = unknown extends T
  ? Unchecked<Prefix>
  : [KeyOf<T>] extends [never] ? never
  : Depth["length"] extends 6 ? Unchecked<Prefix>
  : KeyOf<T> extends infer Key ? Key extends string ?
        | { readonly field: `${Prefix}${Key}` } & Test<ValueAt<T, Key>>
        | ConditionOn<ValueAt<T, Key>, `${Prefix}${Key}.`, [...Depth, 0]>
    : never
  : never

const operators = ["==", "!=", "<", "<=", ">", ">=", "in", "not in", "contains"] as const

/** A condition with its types erased. */
export interface AnyCondition {
  readonly field?: string
  readonly score?: string
  readonly op: (typeof operators)[number]
  readonly value: Scalar | ReadonlyArray<Scalar>
}

type AST = SchemaAST.AST

/** The plain cases of a type. A class counts as its struct, and any JSON as unknown. */
const casesOf = (ast: AST): ReadonlyArray<AST> => {
  if (ast._tag === "Union") return ast.types.flatMap(casesOf)
  if (ast._tag === "Suspend") return casesOf(ast.thunk())
  if (ast._tag === "Any") return [SchemaAST.unknown]
  if (ast._tag !== "Declaration") return [ast]
  if (SchemaAST.resolve(ast)?.expected === SchemaAST.resolve(Schema.Json.ast)?.expected) return [SchemaAST.unknown]
  return ast.encoding?.[0].to._tag === "Objects" && ast.typeParameters.length === 1 ? ast.typeParameters : [ast]
}

const fits = (ast: AST, value: unknown): boolean => Schema.is(Schema.make<Codec>(ast))(value)

const childrenOf = (ast: AST, key: string): ReadonlyArray<AST> => {
  if (ast._tag === "Unknown") return [ast]
  if (ast._tag === "Arrays") return !/^\d+$/.test(key) ? [] : ast.elements[+key] ? [ast.elements[+key]!] : ast.rest
  if (ast._tag !== "Objects") return []
  return [
    ...ast.propertySignatures.filter(({ name }) => name === key),
    ...ast.indexSignatures.filter(({ parameter }) => fits(parameter, key))
  ].map(({ type }) => type)
}

const keysOf = (ast: AST): ReadonlyArray<string> =>
  ast._tag === "Objects" ? ast.propertySignatures.map(({ name }) => String(name)) : []

const isNumber = (ast: AST): boolean =>
  ast._tag === "Number" || ast._tag === "Unknown" || (ast._tag === "Literal" && typeof ast.literal === "number")

const canHold = (ast: AST, part: Scalar): boolean => {
  if (ast._tag === "Arrays") return [...ast.elements, ...ast.rest].some((item) => fits(item, part))
  const isText = ast._tag === "String" || ast._tag === "TemplateLiteral" ||
    (ast._tag === "Literal" && typeof ast.literal === "string")
  return ast._tag === "Unknown" || (isText && typeof part === "string")
}

const faultOfTest = ({ op, value }: AnyCondition, name: string, cases: ReadonlyArray<AST>): string | undefined => {
  const takesList = op === "in" || op === "not in"
  if (takesList !== Array.isArray(value)) return `"${op}" takes ${takesList ? "a list" : "one value, not a list"}.`
  if (op === "contains") {
    return cases.some((ast) => canHold(ast, value as Scalar)) ? undefined : `"${name}" cannot contain ${show(value)}.`
  }
  if (!takesList && op !== "==" && op !== "!=") {
    if (typeof value !== "number") return `"${op}" takes a number, not ${show(value)}.`
    return cases.some(isNumber) ? undefined : `"${op}" compares numbers, and "${name}" is not one.`
  }
  const stranger = [value].flat().find((one) => one !== null && !cases.some((ast) => fits(ast, one)))
  return stranger === undefined ? undefined : `"${name}" can never be ${show(stranger)}.`
}

const faultOfCondition = (condition: AnyCondition, fields: AST, scores: ReadonlyArray<string>): string | undefined => {
  const { field, score } = condition
  if ((field === undefined) === (score === undefined)) return `A condition needs a "field" or a "score", and not both.`
  const among = (names: ReadonlyArray<string>): string =>
    names.length === 0 ? "" : ` There are: ${[...new Set(names)].join(", ")}.`
  if (score !== undefined) {
    if (!scores.includes(score)) return `The score "${score}" does not exist.${among(scores)}`
    return faultOfTest(condition, score, [Schema.Finite.ast])
  }
  let cases = casesOf(fields)
  for (const key of field!.split(".")) {
    const below = [...new Set(cases.flatMap((ast) => childrenOf(ast, key)).flatMap(casesOf))]
    if (below.length === 0) return `The field "${field}" does not exist.${among(cases.flatMap(keysOf))}`
    cases = below
  }
  return faultOfTest(condition, field!, cases)
}

const Scalar = Schema.Union([Schema.String, Schema.Finite, Schema.Boolean, Schema.Null])

/** The Schema of a condition that can be applied to these fields and scores. */
export const conditionSchema = (fields: Codec, scores: ReadonlyArray<string>): Codec =>
  exactStruct<AnyCondition>({
    field: Schema.optionalKey(Schema.String),
    score: Schema.optionalKey(Schema.String),
    op: Schema.Literals(operators),
    value: Schema.Union([Scalar, Schema.Array(Scalar)])
  }, (condition) => faultOfCondition(condition, fields.ast, scores))

const longestShown = 80

/** A value for a trace, which is stored: a long text is cut. */
const show = (value: unknown): string => {
  const text = typeof value === "string" || typeof value === "object"
    ? JSON.stringify(value, (_, part: unknown) => typeof part === "bigint" ? String(part) : part)
    : String(value as number)
  return text.length > longestShown ? `${text.slice(0, longestShown).toWellFormed()}…` : text
}

const own = (holder: unknown, key: string): unknown =>
  typeof holder === "object" && holder !== null && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined

const holdsFor = (actual: unknown, { op, value }: AnyCondition): boolean => {
  switch (op) {
    case "==":
    case "in":
      return [value].flat().includes(actual as Scalar)
    case "!=":
    case "not in":
      return ![value].flat().includes(actual as Scalar)
    case "contains":
      return Array.isArray(actual)
        ? actual.includes(value)
        : typeof actual === "string" && typeof value === "string" && actual.includes(value)
    default: {
      if (typeof actual !== "number") return false
      const bound = value as number
      return { "<": actual < bound, "<=": actual <= bound, ">": actual > bound, ">=": actual >= bound }[op]
    }
  }
}

/** Whether a condition holds, and the same in words. What is absent counts as null. */
export const check = (
  condition: AnyCondition,
  { fields, scores }: { readonly fields?: unknown; readonly scores?: unknown }
): { readonly holds: boolean; readonly text: string } => {
  const { field, op, score, value } = condition
  const actual = (score === undefined ? field!.split(".").reduce(own, fields) : own(scores, score)) ?? null
  const name = field ?? `score ${score}`
  if (Number.isNaN(actual)) throw new Error(`rules: ${name} is NaN.`)
  return { holds: holdsFor(actual, condition), text: `${name} ${op} ${show(value)}: it is ${show(actual)}` }
}
