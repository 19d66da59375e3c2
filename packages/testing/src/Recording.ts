import { Evaluator, type EvaluatorReply, type EvaluatorService, hashOfRequest, Usage } from "decigraph"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"

const decodeLine = Schema.decodeUnknownSync(Schema.fromJsonString(Schema.Struct({
  request: Schema.String,
  weights: Schema.Record(Schema.String, Schema.Array(Schema.Finite)),
  model: Schema.String,
  usage: Usage
})))

/** Wraps the Evaluator, and writes each of its replies to a JSON Lines file, which starts empty. */
export const record = (file: string): Layer.Layer<Evaluator, never, Evaluator> =>
  Layer.effect(
    Evaluator,
    Effect.map(Evaluator, (evaluator): EvaluatorService => {
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, "")
      return {
        ...evaluator,
        weigh: (request) =>
          Effect.tap(evaluator.weigh(request), ({ model, usage, weights }) =>
            Effect.sync(() => {
              // The node and the facts are there for whoever reads a diff of the file.
              const { facts, node } = request
              const line = { request: hashOfRequest(request), node, facts, weights, model, usage }
              appendFileSync(file, `${JSON.stringify(line)}\n`)
            }))
      }
    })
  )

const readReplies = (file: string): ReadonlyMap<string, EvaluatorReply> =>
  new Map(
    readFileSync(file, "utf8").split("\n").flatMap((text, index) => {
      if (text.trim() === "") return []
      try {
        const { request, ...reply } = decodeLine(text.trim())
        return [[request, reply]]
      } catch (cause) {
        throw new Error(`Line ${index + 1} of ${file} is not a recorded reply. Record it again.`, { cause })
      }
    })
  )

/** Answers from a file that `record` wrote, with no model. A request that is not in it is a defect. */
export const replay = (file: string): Layer.Layer<Evaluator> =>
  Layer.sync(Evaluator, (): EvaluatorService => {
    const replies = readReplies(file)
    return {
      model: "replay",
      identity: () => Effect.succeed("replay"),
      weigh: (request) =>
        Effect.sync(() => {
          const reply = replies.get(hashOfRequest(request))
          if (reply !== undefined) return reply
          throw new Error(
            `${file} has no answer to "${Object.keys(request.questions).join(`", "`)}" for these facts. ` +
              "A question, its guidance, its examples or the facts have changed: record it again."
          )
        })
    }
  })
