import { InputError, messageOf, readJson, writeText } from "decigraph/node"
import { Certificate } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { existsSync } from "node:fs"
import { readdir } from "node:fs/promises"
import { join } from "node:path"

/** Writes a certificate in place of the question's last, all or nothing, and gives its path. */
export const saveCertificate = Effect.fnUntraced(function*(
  folder: string,
  certificate: Certificate.File
): Effect.fn.Return<string, InputError> {
  const { node, owner, question } = certificate
  const parts = [owner, ...node?.split("/") ?? [], question]
  const path = join(folder, `${parts.map((part) => encodeURIComponent(part).replaceAll(".", "%2E")).join(".")}.json`)
  yield* writeText(path, `${JSON.stringify(certificate, null, 2)}\n`)
  return path
})

/** A certificate, and the file that holds it. */
export interface Filed {
  readonly path: string
  readonly certificate: Certificate.File
}

/** Every certificate in a folder. One that cannot be read is an error, as is a missing folder that `isNamed`. */
export const readCertificates = Effect.fnUntraced(function*(
  folder: string,
  isNamed: boolean
): Effect.fn.Return<ReadonlyArray<Filed>, InputError> {
  if (!isNamed && !existsSync(folder)) return []
  const names = yield* Effect.tryPromise({
    try: () => readdir(folder),
    catch: (cause) => new InputError({ message: `${folder} cannot be read: ${messageOf(cause)}` })
  })
  const paths = names.filter((name) => name.endsWith(".json")).sort().map((name) => join(folder, name))
  return yield* Effect.forEach(
    paths,
    (path) =>
      Effect.flatMap(readJson(path), (json) =>
        Effect.mapBoth(Schema.decodeUnknownEffect(Certificate.File)(json), {
          onSuccess: (certificate) => ({ path, certificate }),
          onFailure: ({ message }) => new InputError({ message: `${path} is not a certificate. ${message}` })
        }))
  )
})
