// `program.ts API JOB COUNT [DB]` calls `evaluate` or takes turns, through the Effect API or the Promise API.
import { choice, evaluate, Evaluator, Runner } from "decigraph"
import { layerJournal, open } from "decigraph/node"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { turnsOf } from "./conversations.ts"
import desk from "./desk.ts"
import { model } from "./model.ts"

const [api, job, count, db] = process.argv.slice(2)
const turns = turnsOf(Number(count))
const questions = { team: choice("Which team?", { billing: "Charges", tech: "Bugs" }) }
const layerModel = Layer.succeed(Evaluator, model)

if (api === "Effect") {
  await Effect.runPromise(
    Effect.gen(function*() {
      const runner = yield* Runner.make(desk)
      for (const { message, run } of turns) {
        if (job === "evaluate") yield* evaluate({ facts: message, questions })
        else yield* runner.send(run, message, { orStart: {} })
      }
    }).pipe(Effect.provide([layerModel, layerJournal({ db })]))
  )
} else {
  await using decigraph = open({ db }, layerModel)
  const runner = decigraph.runner(desk)
  for (const { message, run } of turns) {
    if (job === "evaluate") await decigraph.evaluate({ facts: message, questions })
    else await runner.send(run, message, { orStart: {} })
  }
}
