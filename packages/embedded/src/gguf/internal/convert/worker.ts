import { openSafetensors, type Tensor } from "../../../internal/convert/safetensors.ts"
import { serve } from "../../../internal/worker/serve.ts"
import type { LlamaConfig } from "./config.ts"
import { writeGguf } from "./file.ts"
import { llamaMetadata, llamaTensors } from "./llama.ts"
import { type TokenizerFiles, vocabularyMetadata } from "./vocabulary.ts"

interface Model {
  readonly config: LlamaConfig
  readonly tokenizer: TokenizerFiles
}

interface Conversion extends Model {
  readonly shards: ReadonlyArray<string>
  readonly output: string
}

const methods = {
  checkTokenizer: ({ config, tokenizer }: Model): void => void vocabularyMetadata(tokenizer, config.vocab_size),

  convert: ({ config, output, shards, tokenizer }: Conversion, report: (done: number, total: number) => void): void => {
    // The thread ends after one conversion, which closes these.
    const files = shards.map(openSafetensors)
    const read = (name: string): Tensor => (files.find(({ names }) => names.includes(name)) ?? files[0]!).read(name)
    const metadata = { ...llamaMetadata(config), ...vocabularyMetadata(tokenizer, config.vocab_size) }
    writeGguf(output, metadata, llamaTensors(config, read), report)
  }
}

/** What the thread that converts a Llama checkpoint can be asked. */
export type GgufConverterMethods = typeof methods

serve(methods)
