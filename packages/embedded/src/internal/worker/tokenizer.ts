import { Tokenizer } from "@huggingface/tokenizers"
import { readFileSync } from "node:fs"

interface TokenizerFile {
  readonly added_tokens: ReadonlyArray<{ readonly id: number; readonly content: string }>
  readonly model: { readonly vocab: Array<[piece: string, score: number]> | Record<string, number> }
}

/** Turns text into token ids. */
export interface TextTokenizer {
  /** The ids of a text. No text gives a control token, however it is spelled. */
  readonly encode: (text: string) => Array<number>
  /** The id of a control token, such as `</s>`. */
  readonly control: (name: string) => number
}

/** Loads a `tokenizer.json`. */
export const loadTokenizer = (path: string): TextTokenizer => {
  const file = JSON.parse(readFileSync(path, "utf8")) as TokenizerFile
  const { vocab } = file.model
  // A unigram vocabulary lists the control tokens as pieces too. No text can match a piece that holds a space.
  if (Array.isArray(vocab)) { for (const { id } of file.added_tokens) vocab[id] = [` ${id}`, 0] }
  const tokenizer = new Tokenizer({ ...file, added_tokens: [] }, {})
  return {
    encode: (text) => tokenizer.encode(text.replace(/\s+/g, " ").trim(), { add_special_tokens: false }).ids,
    control: (name) => {
      const token = file.added_tokens.find(({ content }) => content === name)
      if (token === undefined) throw new Error(`${path} has no token ${name}.`)
      return token.id
    }
  }
}
