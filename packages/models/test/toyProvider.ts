import { type Json, type QuestionMap, textOf } from "decigraph"
import type { DecisionCreateParams } from "openai/resources/decisions"
import { type Body, completion, type Handler, sendEvents } from "./mockServer.ts"

const wordsOf = (text: unknown): ReadonlyArray<string> =>
  (typeof text === "string" ? text : JSON.stringify(text)).toLowerCase().match(/[\p{L}\d_]+/gu) ?? []

/** A stand-in for judgement, to test the plumbing: an option is likely if its last word is in the facts. */
export const toyShares = (facts: unknown, options: ReadonlyArray<string>): ReadonlyArray<number> => {
  const weights = options.map((option) => wordsOf(facts).includes(wordsOf(option).at(-1)!) ? 1000 : 1 / options.length)
  const total = weights.reduce((sum, weight) => sum + weight)
  return weights.map((weight) => weight / total)
}

/** The same for a noul, by the last word before its question mark. */
export const toyNoul = (facts: unknown, question: string): number =>
  wordsOf(facts).includes(wordsOf(question.split("?")[0]).at(-1)!) ? 0.9 : 0.1

/** The toy's probabilities for a question, in the order of `labelsOf`. */
export const toyWeights = (facts: unknown, question: QuestionMap[string]): ReadonlyArray<number> => {
  if (question.type === "score") return toyShares(facts, question.criteria.map(textOf))
  if (question.type === "choice") {
    return toyShares(facts, Object.entries(question.criteria).map(([label, text]) => `${label} ${textOf(text)}`))
  }
  const yes = toyNoul(facts, textOf(question.instructions))
  return [1 - yes, yes]
}

const rounded = (probability: number): number => Math.round(probability * 100) / 100

const usage = { input_tokens: 100, output_tokens: 0 }

const systemOne = ({ questions, state }: Body): object => ({
  model: "toy-1",
  usage,
  answers: Object.fromEntries(
    Object.entries(questions as QuestionMap).map(([name, question]) => {
      const shares = toyWeights(state, question).map(rounded)
      if (question.type === "noul") return [name, { type: "noul", noul: shares[1] }]
      const labels = Object.keys(question.criteria)
      const probabilities = Object.fromEntries(labels.map((label, index) => [label, shares[index]]).reverse())
      const choice = question.type === "choice" ? labels[shares.indexOf(Math.max(...shares))] : undefined
      return [name, { type: question.type, choice, probabilities, confidence: 0.5 }]
    })
  )
})

const decisions = ({ input, questions }: DecisionCreateParams): object => ({
  model: "toy-1",
  usage,
  answers: questions.map((question) => {
    const { name, type } = question
    if (type === "predicate") return { type, name, probability: toyNoul(input, question.instructions as string) }
    const options = type === "choice"
      ? question.choices.map(({ description = "", value }) => ({ value, text: `${value} ${description}` }))
      : question.levels.map(({ description = "", label }, value) => ({ value, text: `${label} ${description}` }))
    const shares = toyShares(input, options.map(({ text }) => text))
    return {
      type,
      name,
      probabilities: options.map(({ value }, index) => ({ value, probability: rounded(shares[index]!) }))
    }
  })
})

const firstToken = (body: Body): object => {
  const content = body.messages.at(-1)!.content as string | ReadonlyArray<{ readonly text: string }>
  const prompt = typeof content === "string" ? content : content.map(({ text }) => text).join("")
  const [facts, question] = [prompt.slice(0, prompt.lastIndexOf("\nQuestion: ")), prompt.split("\nQuestion: ").at(-1)!]
  const options = [...question.matchAll(/^([A-Z])\. (.*)$/gm)]
  const shares = toyShares(facts, options.length > 0 ? options.map((option) => option[2]!) : [""])
  const yes = toyNoul(facts, question)
  const tokens = new Map(options.length > 0 ? [] : [["Yes", yes], ["No", 1 - yes]])
  options.forEach(([, letter], index) => tokens.set(letter!, (tokens.get(letter!) ?? 0) + shares[index]!))
  const listed = [...tokens].sort((a, b) => b[1] - a[1]).slice(0, Number(body.top_logprobs ?? body.logprobs))
  if (body.logprobs === true) return completion(listed, prompt.length)
  // Together's form
  const top_logprobs = [Object.fromEntries(listed.map(([token, probability]) => [token, Math.log(probability)]))]
  return { ...completion(listed, prompt.length), choices: [{ logprobs: { tokens: [listed[0]![0]], top_logprobs } }] }
}

/** What the toy writes when it is asked for text, and for a value. */
export const toyWriting = { text: "The sea is wide and the sky is blue today.", value: { colour: "blue", sure: true } }

const writing: Handler = ({ body }, response) => {
  const all = body.response_format ? [JSON.stringify(toyWriting.value)] : toyWriting.text.split(/(?= )/)
  const pieces = all.slice(0, Number(body.max_tokens ?? body.max_completion_tokens))
  const finish_reason = pieces.length < all.length ? "length" : "stop"
  const ending = { model: "toy-1", usage: { prompt_tokens: 10, completion_tokens: pieces.length } }
  if (!body.stream) return { ...ending, choices: [{ message: { content: pieces.join("") }, finish_reason }] }
  const deltas: Array<Json> = pieces.map((content) => ({ choices: [{ delta: { content } }], usage: null }))
  sendEvents(response, [...deltas, { choices: [{ delta: {}, finish_reason }] }, { ...ending, choices: [] }])
  return void response.end("data: [DONE]\n\n")
}

/** A provider that speaks chat completions, System One and OpenAI Decisions. */
export const toyProvider: Handler = (request, response, index) => {
  const { body, path } = request
  if (path.includes("/systemone")) return systemOne(body)
  if (path.includes("/decisions")) return decisions(body as unknown as DecisionCreateParams)
  return body.top_p === 1 ? firstToken(body) : writing(request, response, index)
}
