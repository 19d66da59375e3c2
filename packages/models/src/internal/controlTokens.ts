/** The shapes that chat models give their control tokens. Ordinary markup, such as `<b>`, has none of them. */
const controlToken = new RegExp(
  [
    // <|im_start|>, <｜User｜>, <turn|>
    /<(?=[|｜])/,
    /[|｜](?=>)/,
    // <start_of_turn>, </tool_call>, <seed:think>, <unused12>
    /<(?=\/?[a-z]+(?:[_:▁][\w:▁]{1,40}|(?<=unused)\d+)>)/,
    // </s>, <think>, <<SYS>>
    /<(?=\/?(?:s|bos|eos|eot|pad|unk|cls|sep|mask|sop|eop|sys|think|system|user|assistant)>)/,
    // [INST], [TOOL_CALLS], [gMASK]
    /\[(?=\/?(?:INST|THINK|ARGS|IMG|CLS|SEP|[gs]?MASK|(?:SYSTEM|TOOL|AVAILABLE|CALL|IMG)_\w{1,20}|\|\w{1,20}\|)\])/,
    // ]~b], [e~[
    /\](?=~!?b[[\]])|\[(?=e~\[)/
  ].map(({ source }) => source).join("|"),
  "gi"
)

/**
 * Keeps text from being read as control tokens. Servers look for those in messages too, and no request field turns
 * that off, so each is split by a zero-width space.
 */
export const asPlainText = (text: string): string => text.toWellFormed().replaceAll(controlToken, "$&\u200B")
