import { Template } from "@huggingface/jinja"
import type { LlamaModel, Token } from "node-llama-cpp"

/** One message of a conversation. Its text is plain. */
export interface ChatMessage {
  readonly role: "system" | "user" | "assistant"
  readonly content: string
}

/** What llama-server uses for a file that has no template. */
const chatMl = "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n" +
  "{% endfor %}<|im_start|>assistant\n"

const zeroWidthSpace = "\u200B"

/** Splits whatever this model's own vocabulary would read as a control token or a tag, whatever its shape. */
const withoutControlTokens = (model: LlamaModel, text: string): string => {
  const spellings = [...new Set(model.tokenize(text, true))].flatMap((token) => {
    const { control, unknown, userDefined } = model.getTokenAttributes(token)
    if (!control && !unknown && !userDefined) return []
    const spelling = model.detokenize([token], true).trim()
    return spelling.length > 1 && (!userDefined || /^[<[]/.test(spelling)) ? [spelling] : []
  })
  const split = spellings.reduce(
    (text, spelling) => text.replaceAll(spelling, () => spelling.replace(/^./su, `$&${zeroWidthSpace}`)),
    text
  )
  // One token may have hidden another that overlaps it.
  return split === text ? text : withoutControlTokens(model, split)
}

const withSystemAsUser = ([system, first, ...rest]: ReadonlyArray<ChatMessage>): ReadonlyArray<ChatMessage> => [
  { role: "user", content: `${system!.content}\n\n${first!.content}` },
  ...rest
]

/** Makes the function that gives a conversation's tokens in the model's own format, up to the start of its reply. */
export const chatTokenizer = (model: LlamaModel): (messages: ReadonlyArray<ChatMessage>) => Array<Token> => {
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens
  const template = new Template(model.fileInfo.metadata.tokenizer.chat_template ?? chatMl)
  const render = (messages: ReadonlyArray<ChatMessage>): string =>
    template.render({
      messages,
      add_generation_prompt: true,
      enable_thinking: false,
      bos_token: bosString ?? "",
      eos_token: eosString ?? "",
      // Llama 3 would put in today's date, and answers would change overnight. This is its own default.
      date_string: "26 Jul 2024"
    })
  // Some templates refuse a system message, and some drop it without a word.
  const takesSystem = ((probe: string): boolean => {
    try {
      return render([{ role: "system", content: probe }, { role: "user", content: "Hello" }]).includes(probe)
    } catch {
      return false
    }
  })("A system message.")

  return (messages) => {
    const plain = messages.map(({ content, role }) => ({ role, content: withoutControlTokens(model, content) }))
    const tokens = model.tokenize(
      render(plain[0]?.role === "system" && !takesSystem ? withSystemAsUser(plain) : plain),
      true
    )
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens
  }
}
