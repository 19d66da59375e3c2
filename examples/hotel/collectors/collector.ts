import type { Criteria } from "../domain/criteria.ts"
import type { Mention } from "../reading/mention.ts"

/** A mention that is no aside: the guest either wants it, or does not. */
export type Statement = Mention & { readonly isWanted: boolean }

/** What a collector knows beside the statements. */
export interface Known {
  readonly criteria: Criteria
  readonly today: string
  /** A length of stay that was given before any date. */
  readonly nights: number | null
  /** A month that was given before any day. */
  readonly month: string | null
}

/** What a collector makes of a message: new values, or why it cannot accept them. */
export type Collected =
  | { readonly values: Partial<Criteria>; readonly note?: string } & Partial<Pick<Known, "nights" | "month">>
  | { readonly refusal: string }

/** Applies the business rules of one field to the statements about it. `undefined` means that they hold no value. */
export type Collector = (statements: ReadonlyArray<Statement>, known: Known) => Collected | undefined

/** The statements of some kinds. */
export const ofKind = <Kind extends Statement["kind"]>(
  statements: ReadonlyArray<Statement>,
  ...kinds: ReadonlyArray<Kind>
): ReadonlyArray<Statement & { readonly kind: Kind }> =>
  statements.filter((statement): statement is Statement & { kind: Kind } => kinds.includes(statement.kind as Kind))
