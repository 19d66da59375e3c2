import { readFileSync } from "node:fs"
import { field, type Metadata } from "./file.ts"

/** The files that say how a checkpoint's text becomes tokens. */
export interface TokenizerFiles {
  readonly tokenizer: string
  readonly settings: string
  /** `chat_template.jinja`, for a checkpoint whose settings hold no template. */
  readonly template: string | undefined
}

interface PreTokenizer {
  readonly type: string
  readonly pretokenizers?: ReadonlyArray<PreTokenizer>
  readonly pattern?: { readonly Regex?: string }
}

interface Tokenizer {
  readonly added_tokens: ReadonlyArray<{ readonly id: number; readonly content: string; readonly special: boolean }>
  readonly pre_tokenizer: PreTokenizer | null
  readonly model: {
    readonly type: string
    readonly byte_fallback?: boolean
    readonly vocab: Record<string, number>
    readonly merges: ReadonlyArray<string | readonly [string, string]>
  }
}

type NamedToken = string | { readonly content: string } | null | undefined

interface Settings {
  readonly bos_token: NamedToken
  readonly eos_token: NamedToken
  readonly unk_token: NamedToken
  readonly chat_template?: string | ReadonlyArray<{ readonly name: string; readonly template: string }> | null
}

const tokenType = { normal: 1, control: 3, userDefined: 4, unused: 5, byte: 6 }

const wordPattern = (digits: string): string =>
  String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|${digits}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|` +
  String.raw`\s+(?!\S)|\s+`

/** llama.cpp knows each way of splitting text into words by a name. A wrong one would quietly make a model worse. */
const splitterNames = new Map([
  ["ByteLevel", "gpt-2"],
  ["Digits ByteLevel", "smollm"],
  [`${wordPattern(String.raw`\p{N}{1,3}`)} ByteLevel`, "llama-bpe"],
  [`${wordPattern(String.raw`\p{N}`)} ByteLevel`, "qwen2"]
])

const describe = (step: PreTokenizer): string =>
  step.pretokenizers?.map(describe).join(" ") ?? step.pattern?.Regex ?? step.type

const algorithmMetadata = ({ model, pre_tokenizer }: Tokenizer, tokens: ReadonlyArray<string>): Metadata => {
  if (model.type !== "BPE") throw new Error(`Its tokenizer is of the type ${model.type}, not BPE.`)
  const merges = model.merges.map((merge) => typeof merge === "string" ? merge : merge.join(" "))
  if (model.byte_fallback) {
    // SentencePiece makes the piece with the highest score first, so the order of the merges gives the scores.
    const ranks = new Map(merges.map((merge, rank) => [merge.replace(" ", ""), rank]))
    return {
      "tokenizer.ggml.model": field.text("llama"),
      "tokenizer.ggml.scores": field.list("FLOAT32", tokens.map((token) => -(ranks.get(token) ?? merges.length)))
    }
  }
  const splitter = pre_tokenizer && splitterNames.get(describe(pre_tokenizer))
  if (!splitter) throw new Error("Its tokenizer splits words in a way that the converter does not know.")
  return {
    "tokenizer.ggml.model": field.text("gpt2"),
    "tokenizer.ggml.pre": field.text(splitter),
    "tokenizer.ggml.merges": field.list("STRING", merges)
  }
}

const chatTemplate = (files: TokenizerFiles, { chat_template: inline }: Settings): string | undefined => {
  if (files.template !== undefined) return readFileSync(files.template, "utf8")
  return typeof inline === "string" ? inline : inline?.find(({ name }) => name === "default")?.template
}

/** The tokenizer and the chat template as GGUF metadata. Throws for a tokenizer that llama.cpp would get wrong. */
export const vocabularyMetadata = (files: TokenizerFiles, size: number): Metadata => {
  const tokenizer = JSON.parse(readFileSync(files.tokenizer, "utf8")) as Tokenizer
  const settings = JSON.parse(readFileSync(files.settings, "utf8")) as Settings

  const tokens = Array.from({ length: size }, (_, id) => `[PAD${id}]`)
  const types = tokens.map(() => tokenType.unused)
  const put = (id: number, token: string, type: number): void => {
    if (id >= size) return
    tokens[id] = token
    types[id] = type
  }
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) {
    put(id, token, tokenizer.model.byte_fallback && /^<0x..>$/.test(token) ? tokenType.byte : tokenType.normal)
  }
  for (const { content, id, special } of tokenizer.added_tokens) {
    put(id, content, special ? tokenType.control : tokenType.userDefined)
  }

  const role = (name: string, token: NamedToken): Metadata => {
    const id = token ? tokens.indexOf(typeof token === "string" ? token : token.content) : -1
    return id < 0 ? {} : { [`tokenizer.ggml.${name}_token_id`]: field.count(id) }
  }
  const template = chatTemplate(files, settings)
  return {
    ...algorithmMetadata(tokenizer, tokens),
    "tokenizer.ggml.tokens": field.list("STRING", tokens),
    "tokenizer.ggml.token_type": field.list("INT32", types),
    ...role("bos", settings.bos_token),
    ...role("eos", settings.eos_token),
    ...role("unknown", settings.unk_token),
    ...(template !== undefined && { "tokenizer.chat_template": field.text(template) })
  }
}
