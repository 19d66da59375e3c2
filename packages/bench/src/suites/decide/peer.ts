import type { Json, JsonObject, Question, QuestionMap } from "decigraph"
import { type DecisionQuestion, getLlama, type Llama, LlamaLogLevel } from "node-llama-cpp"

/** What both sides are asked. */
export interface Request {
  readonly facts: JsonObject
  readonly questions: QuestionMap
}

/** The peer's options that change its speed on a CPU. */
export interface Setting {
  readonly flashAttention: boolean
  readonly parallelQuestions: number
}

/** node-llama-cpp's `decide`, with one setting. */
export interface Peer {
  readonly setting: Setting
  readonly decide: (request: Request) => Promise<unknown>
  readonly warmUp: () => Promise<void>
  readonly tokenCount: (text: string) => number
}

/** Which of these is fastest depends on the work and the CPU. */
export const settings: ReadonlyArray<Setting> = [true, false].flatMap((flashAttention) =>
  [6, 1].map((parallelQuestions) => ({ flashAttention, parallelQuestions }))
)

const textOf = (value: Json): string => typeof value === "string" ? value : JSON.stringify(value)

const translated = (question: Question): DecisionQuestion => {
  const instruction = textOf(question.instructions ?? "")
  switch (question.type) {
    case "noul":
      return { type: "noul", instruction }
    case "score":
      return { type: "score", instruction, criteria: question.criteria.map(textOf) }
    case "choice": {
      const labels = Object.entries(question.criteria).map(([label, text]) => [label, text && textOf(text)] as const)
      return { type: "choice", instruction, criteria: Object.fromEntries(labels) }
    }
  }
}

/** Starts llama.cpp on the CPU. Disposing of it frees every peer. */
export const startLlama = (threads: number): Promise<Llama> =>
  getLlama({ gpu: false, build: "never", maxThreads: threads, logLevel: LlamaLogLevel.error })

/** Loads a GGUF file into a decision context. */
export const openPeer = async (llama: Llama, modelPath: string, setting: Setting): Promise<Peer> => {
  const { flashAttention, parallelQuestions } = setting
  const model = await llama.loadModel({ modelPath, defaultContextFlashAttention: flashAttention })
  const context = await model.createDecisionContext({ contextSize: 1280, parallelQuestions, threads: llama.maxThreads })
  return {
    setting,
    // The peer is spared the names of the fields, which would only lengthen its prompt.
    decide: ({ facts, questions }) =>
      context.decide(
        Object.values(facts).map(textOf).join("\n"),
        Object.fromEntries(Object.entries(questions).map(([name, question]) => [name, translated(question)]))
      ),
    warmUp: () => context.warmup(),
    tokenCount: (text) => model.tokenize(text).length
  }
}
