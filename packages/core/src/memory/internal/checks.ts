import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { shortened } from "../../internal/size.ts"
import { PlainText } from "../Item.ts"
import { MemoryError } from "../MemoryError.ts"

/** A refusal of what the caller gave. */
export const invalid = (message: string): MemoryError => new MemoryError({ reason: "InvalidInput", message })

/** Makes a check that gives a copy of a value, or says what is wrong with it. A misspelt key is wrong too. */
export const checker = <A>(
  what: string,
  schema: Schema.Codec<A, unknown>
): (value: unknown) => Effect.Effect<A, MemoryError> => {
  const decode = Schema.decodeUnknownEffect(schema, { onExcessProperty: "error" })
  return (value) =>
    Effect.mapError(
      decode(value),
      ({ message }) => invalid(`Invalid ${what}. ${shortened(message).replace(/\n\s*/g, " ")}`)
    )
}

/** It has no "/", which joins it to an item's id in totals, and nothing that SQL would have to escape. */
export const CollectionName = Schema.String.check(
  Schema.makeFilter((name) =>
    /^[\w.:-]{1,100}$/.test(name) || `Expected 1 to 100 letters, digits, "_", "-", "." or ":"`
  )
)

export const ItemId = PlainText.check(Schema.isMinLength(1), Schema.isMaxLength(200))

/** As long as a message may be. */
export const Text = Schema.String.check(Schema.isMaxLength(100_000))

export const checkName = checker("collection name", CollectionName)
