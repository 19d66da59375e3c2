import type { TokenLogprob } from "../Generator.ts"

const jsonPiece = /"(?:[^"\\]|\\.)*"|[{}[\]:,]|[^\s"{}[\]:,]+/gs

/** Where the value of a top-level field lies in the text of a JSON object, without its quotes. */
const spanOfField = (json: string, field: string): readonly [number, number] | undefined => {
  const pieces = [...json.matchAll(jsonPiece)]
  let depth = 0
  for (const [position, [piece]] of pieces.entries()) {
    if (piece === "{" || piece === "[") depth++
    if (piece === "}" || piece === "]") depth--
    const value = pieces[position + 2]
    if (depth !== 1 || piece !== JSON.stringify(field) || pieces[position + 1]?.[0] !== ":" || !value) continue
    const quote = value[0].startsWith(`"`) ? 1 : 0
    return [value.index + quote, value.index + value[0].length - quote]
  }
  return undefined
}

/** The probability that a model gave to the token, or tokens, with which it wrote a top-level field's value. */
export const probabilityOfField = (tokens: ReadonlyArray<TokenLogprob>, field: string): number | undefined => {
  const span = spanOfField(tokens.map(({ token }) => token).join(""), field)
  if (span === undefined) return undefined
  let end = 0
  const within = tokens.filter(({ token }) => (end += token.length) > span[0] && end - token.length < span[1])
  const logprob = within.reduce((total, token) => total + token.logprob, 0)
  return within.length > 0 && Number.isFinite(logprob) ? Math.min(1, Math.exp(logprob)) : undefined
}
