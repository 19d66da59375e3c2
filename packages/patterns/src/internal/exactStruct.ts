import type { Codec } from "decigraph"
import * as Schema from "effect/Schema"

/**
 * A struct that refuses a key which it does not list, however it is decoded: dropping a misspelt key would change a
 * policy in silence. `faultOf` adds a check of the whole.
 */
export const exactStruct = <A extends object>(
  fields: Readonly<Record<string, Codec>>,
  faultOf?: (value: A) => string | undefined
): Schema.Codec<A, unknown> =>
  Schema.StructWithRest(Schema.Struct(fields), [Schema.Record(Schema.String, Schema.Unknown)]).check(
    Schema.makeFilter((value) => {
      const stranger = Object.keys(value).find((key) => !Object.hasOwn(fields, key))
      if (stranger === undefined) return faultOf?.(value as A)
      return `The key "${stranger}" is unknown. The keys are: ${Object.keys(fields).join(", ")}.`
    })
  ) as never
