import { InputError, messageOf, readJson } from "decigraph/node"
import { Certificate } from "decigraph/tuning"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { existsSync } from "node:fs"
import { mkdir, readdir, rename, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"

const onDisk = <A>(fault: string, run: () => Promise<A>): Effect.Effect<A, InputError> =>
  Effect.tryPromise({ try: run, catch: (cause) => new InputError({ message: `${fault}: ${messageOf(cause)}` }) })

/** Writes a file, and its folder if need be. */
export const writeText = (path: string, text: string): Effect.Effect<void, InputError> =>
  onDisk(`${path} cannot be written`, async () => {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
  })

/** Writes a certificate in place of the question's last, all or nothing, and gives its path. */
export const saveCertificate = Effect.fnUntraced(function*(
  folder: string,
  certificate: Certificate.File
): Effect.fn.Return<string, InputError> {
  const { node, owner, question } = certificate
  const parts = [owner, ...node?.split("/") ?? [], question]
  const path = join(folder, `${parts.map((part) => encodeURIComponent(part).replaceAll(".", "%2E")).join(".")}.json`)
  yield* writeText(`${path}.new`, `${JSON.stringify(certificate, null, 2)}\n`)
  yield* onDisk(`${path} cannot be written`, () => rename(`${path}.new`, path))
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
  const names = yield* onDisk(`${folder} cannot be read`, () => readdir(folder))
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
