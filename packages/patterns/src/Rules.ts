import type { Codec } from "decigraph"
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { type AnyCondition, check, type ConditionOn, conditionSchema, type NumberTest } from "./internal/conditions.ts"
import { exactStruct } from "./internal/exactStruct.ts"
import type { Trace, TraceStep } from "./Trace.ts"

/** What a policy may speak of, and what it comes to. */
export interface Terms<Fields, Score extends string, Outcome> {
  /** The fields that conditions may name. Default: none. */
  readonly fields?: Schema.Codec<Fields, unknown>
  /** The scores that conditions may name, such as a rubric's `scores`. Default: none. */
  readonly scores?: ReadonlyArray<Score>
  readonly outcome: Schema.Codec<Outcome, unknown>
}

/** A test of a score, or of a field at a path such as `author.tags.0`. */
export type Condition<Fields, Score extends string> = ConditionOn<Fields> | { readonly score: Score } & NumberTest

/** A named case of a policy. It comes to an `outcome`, or to a `policy` that decides further. */
export type Branch<Fields, Score extends string, Outcome> =
  & {
    readonly name: string
    /** The highest is tried first, and among equals the first listed. Default: 0. */
    readonly priority?: number
    /** All of them must hold. */
    readonly when: ReadonlyArray<Condition<Fields, Score>>
  }
  & (
    | { readonly outcome: Outcome; readonly policy?: never }
    | { readonly policy: Policy<Fields, Score, Outcome>; readonly outcome?: never }
  )

/** Branches as data. */
export interface Policy<Fields, Score extends string, Outcome> {
  readonly branches: ReadonlyArray<Branch<Fields, Score, Outcome>>
  /** The outcome when no branch matches. */
  readonly default: Outcome
}

/** What a policy came to, and why. */
export interface Ruling<Outcome> {
  readonly outcome: Outcome
  /** The branch that matched at each level, outermost first. Where none did, `default`. */
  readonly path: ReadonlyArray<string>
  /** Each branch that was tried, and under it each condition with the value that it met. */
  readonly trace: Trace
}

/** Applies a policy. It is pure, so a handler may call it. */
export type Rules<Fields, Score extends string, Outcome> = (
  subject:
    & (undefined extends Fields ? { readonly fields?: Fields } : { readonly fields: Fields })
    & ([Score] extends [never] ? unknown : { readonly scores: { readonly [Name in Score]: number | undefined } })
) => Ruling<Outcome>

interface AnyBranch {
  readonly name: string
  readonly priority?: number
  readonly when: ReadonlyArray<AnyCondition>
  readonly outcome?: unknown
  readonly policy?: AnyPolicy
}

interface AnyPolicy {
  readonly branches: ReadonlyArray<AnyBranch>
  readonly default: unknown
}

const maxLevels = 8

const faultOfBranch = (branch: AnyBranch): string | undefined => {
  if (branch.name === "default") return `A branch cannot be named "default".`
  if (branch.when.length === 0) return `Branch "${branch.name}" has no condition. Use the default for that.`
  return "outcome" in branch !== "policy" in branch
    ? undefined
    : `Branch "${branch.name}" needs an "outcome" or a "policy", and not both.`
}

const faultOfNames = ({ branches }: AnyPolicy): string | undefined => {
  const twins = Map.groupBy(branches, ({ name }) => name).values().find((same) => same.length > 1)
  return twins && `Two branches are named "${twins[0]!.name}".`
}

const levelSchema = (condition: Codec, outcome: Codec, level: number): Codec => {
  if (level > maxLevels) {
    return Schema.Unknown.check(Schema.makeFilter(() => `Policies nest ${maxLevels} deep at most.`))
  }
  const branch = exactStruct<AnyBranch>({
    name: Schema.NonEmptyString,
    priority: Schema.optionalKey(Schema.Finite),
    when: Schema.Array(condition),
    outcome: Schema.optionalKey(outcome),
    policy: Schema.optionalKey(levelSchema(condition, outcome, level + 1))
  }, faultOfBranch)
  return exactStruct<AnyPolicy>({ branches: Schema.Array(branch), default: outcome }, faultOfNames)
}

/**
 * The Schema of a policy in these terms, to decode one from configuration. It refuses a field or score that does not
 * exist, a value that its field cannot have, an unknown key and a missing default.
 */
export const policySchema = <Outcome, Fields = undefined, const Score extends string = never>(
  { fields = Schema.Struct({}) as never, outcome, scores = [] }: Terms<Fields, Score, Outcome>
): Schema.Codec<Policy<Fields, Score, Outcome>, unknown> =>
  levelSchema(conditionSchema(fields, scores), outcome, 1) as never

const apply = (root: AnyPolicy, subject: Parameters<typeof check>[1]): Ruling<unknown> => {
  const trace: Array<TraceStep> = []
  const note = (parent: number | undefined, text: string, outcome: TraceStep["outcome"]): number =>
    trace.push({ ...(parent !== undefined && { parent }), subject: text, outcome }) - 1

  const decide = (policy: AnyPolicy, path: ReadonlyArray<string>, parent?: number): Ruling<unknown> => {
    for (const branch of policy.branches.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0))) {
      const checks = branch.when.map((condition) => check(condition, subject))
      const matches = checks.every(({ holds }) => holds)
      const step = note(parent, branch.name, !matches ? "rejected" : branch.policy ? "followed" : "accepted")
      for (const { holds, text } of checks) note(step, text, holds ? "accepted" : "rejected")
      if (!matches) continue
      const reached = [...path, branch.name]
      return branch.policy ? decide(branch.policy, reached, step) : { outcome: branch.outcome, path: reached, trace }
    }
    note(parent, "default", "accepted")
    return { outcome: policy.default, path: [...path, "default"], trace }
  }
  return decide(root, [])
}

/** Makes a function of a policy, written in code or decoded by `policySchema`. Throws when the policy is unsound. */
export const rules = <Outcome, Fields = undefined, const Score extends string = never>(
  terms: Terms<Fields, Score, Outcome>,
  policy: NoInfer<Policy<Fields, Score, Outcome>>
): Rules<Fields, Score, Outcome> => {
  const checked = Schema.decodeUnknownResult(Schema.toType(policySchema(terms)))(policy)
  if (Result.isFailure(checked)) throw new Error(`rules: ${checked.failure.message}`)
  return (subject) => apply(checked.success as AnyPolicy, subject as never) as Ruling<Outcome>
}
