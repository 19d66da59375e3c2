import * as Schema from "effect/Schema"
import type { Codec } from "./Shape.ts"

const fields = { approved: Schema.Boolean, note: Schema.optionalKey(Schema.String) } as const

/** The usual verdict: approved or rejected, with a note if wished. Any other schema works as a verdict too. */
export const Verdict = Schema.Struct(fields)

/** The usual verdict, which may also carry an `edit`: what to carry out in place of the proposal. */
export const VerdictWithEdit = <Edit extends Codec>(
  edit: Edit
): Schema.Struct<typeof fields & { readonly edit: Schema.optionalKey<Edit> }> =>
  Schema.Struct({ ...fields, edit: Schema.optionalKey(edit) })
