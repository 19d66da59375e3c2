import { createReadStream, readFileSync, statSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { InputError } from "../InputError.ts"

/** A path, or a file URL such as `new URL("rows.csv", import.meta.url)`. */
export type FileName = string | URL

/** A file's path, given either form of its name. */
export const pathOf = (file: FileName): string =>
  file instanceof URL || file.startsWith("file:") ? fileURLToPath(file) : file

/** What messages call a file. */
export const nameOf = (file: FileName): string => file === "-" ? "Standard input" : pathOf(file)

const notUtf8 = "is not UTF-8 text: save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")"

const faults: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  EISDIR: "is a folder, not a file",
  EACCES: "cannot be read: permission denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: notUtf8
}

/** Explains why a file could not be read. */
export const unreadable = (file: FileName, cause: unknown): InputError => {
  if (cause instanceof InputError) return cause
  const { code = "", message } = cause as NodeJS.ErrnoException
  return new InputError({ message: `${nameOf(file)} ${faults[code] ?? `cannot be read: ${message}`}.` })
}

const tidy = (file: FileName, text: string): string => {
  // UTF-16 and binary files can be valid UTF-8, but they are full of zero bytes.
  if (text.includes("\0")) throw new InputError({ message: `${nameOf(file)} holds zero bytes, so it ${notUtf8}.` })
  return text.replaceAll(/\r\n?/g, "\n")
}

/** For a file that is held in memory, in bytes. Rows that are streamed have no such limit. */
const maxWholeSize = 64_000_000

const checkSize = (file: FileName, size: number): void => {
  if (size <= maxWholeSize) return
  throw new InputError({ message: `${nameOf(file)} is over the limit of ${maxWholeSize} bytes.` })
}

/** A file's text, with no byte-order mark and `\n` at its line ends. Throws an `InputError`. */
export const readText = (file: FileName): string => {
  try {
    checkSize(file, statSync(pathOf(file)).size)
    return tidy(file, new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(pathOf(file))))
  } catch (cause) {
    throw unreadable(file, cause)
  }
}

/** The same text as `readText`, a piece at a time. `-` is standard input. */
export async function* streamText(file: FileName): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true })
  let endedInReturn = false
  try {
    for await (const bytes of file === "-" ? process.stdin : createReadStream(pathOf(file))) {
      const text = decoder.decode(bytes as Buffer, { stream: true })
      // A piece may end between the two characters of a Windows line end.
      yield tidy(file, endedInReturn && text.startsWith("\n") ? text.slice(1) : text)
      endedInReturn = text.endsWith("\r")
    }
    decoder.decode()
  } catch (cause) {
    throw unreadable(file, cause)
  }
}

/** All of `streamText`. It stops reading at the limit. */
export const wholeText = async (file: FileName): Promise<string> => {
  let text = ""
  let size = 0
  for await (const piece of streamText(file)) {
    checkSize(file, size += Buffer.byteLength(piece))
    text += piece
  }
  return text
}
