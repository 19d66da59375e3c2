import type { SqlClient } from "effect/sql/SqlClient"
import type { Fragment } from "effect/sql/Statement"

/** A column, an operator and a value. */
export type Condition = readonly [Fragment | string, string, unknown]

/** Joins the conditions whose value is given. */
export const allGiven = (sql: SqlClient, ...conditions: ReadonlyArray<Condition>): Fragment =>
  sql.and(
    conditions.filter(([, , value]) => value !== undefined).map(([column, operator, value]) =>
      sql`${typeof column === "string" ? sql.literal(column) : column} ${sql.literal(operator)} ${value}`
    )
  )
