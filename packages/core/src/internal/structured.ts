import { toCodecOpenAI } from "effect/ai/OpenAiStructuredOutput"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { JsonObject } from "../Json.ts"

/** How to ask a model for a value, and how to read its reply. */
export interface Structure<A> {
  readonly jsonSchema: JsonObject
  readonly decode: (json: unknown) => Effect.Effect<A, Schema.SchemaError>
}

/** Gives a schema the strict form that providers enforce: an object at the root, and no optional field. */
export const structureOf = <A>(schema: Schema.Codec<A, unknown>): Structure<A> => {
  const plain = Schema.toCodecJson(schema)
  const isStruct = Schema.toEncoded(plain).ast._tag === "Objects"
  const isBoxed = !isStruct || Schema.toJsonSchemaDocument(schema).schema.additionalProperties instanceof Object
  const { codec, jsonSchema } = toCodecOpenAI<unknown, unknown, never, never>(
    isBoxed ? Schema.Struct({ value: schema }) : schema
  )
  return {
    jsonSchema: jsonSchema as JsonObject,
    decode: (json) =>
      Schema.decodeUnknownEffect(codec)(json).pipe(
        Effect.map((decoded) => isBoxed ? (decoded as { readonly value: A }).value : decoded as A),
        // A server that enforces nothing may send the value in its ordinary form, which is just as right.
        Effect.catch((error) => Effect.mapError(Schema.decodeUnknownEffect(plain)(json), () => error))
      )
  }
}
