import { choice, defineApp, evaluate, EvaluatorError, RunError, Runs } from "decigraph"
import { layerEvaluator, open } from "decigraph/node"
import { Server } from "decigraph/server"
import * as ConfigProvider from "effect/ConfigProvider"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { join } from "node:path"
import { expect, it } from "vitest"
import { folderWith, modelServer } from "../../cli/test/support.ts"
import { Bank, support } from "../../core/test/support.ts"

const questions = { team: choice("Who?", { billing: null, tech: null }) }

it("answers through Promises, and rejects with the typed error", async () => {
  using server = await modelServer()
  await using dg = open({ model: "systemone:test", baseUrl: server.url })
  expect((await dg.evaluate({ facts: "tech", questions })).answers.team.choice).toBe("tech")
  const error = await dg.evaluate({ facts: "refuse", questions }).catch((error) => error)
  expect(error).toBeInstanceOf(EvaluatorError)
  expect(error.reason).toBe("Refused")
})

it("rejects with a signal's reason, during a call or before it", async () => {
  const controller = new AbortController()
  using server = await modelServer(() => new Promise(() => controller.abort("enough")))
  await using dg = open({ model: "systemone:test", baseUrl: server.url })
  await expect(dg.evaluate({ facts: "a", questions, signal: controller.signal })).rejects.toBe("enough")
  await expect(dg.evaluate({ facts: "a", questions, signal: controller.signal })).rejects.toBe("enough")
  expect(server.requests).toHaveLength(1)
})

it("serves a model that a call names, and moves only the main provider to the base URL", async () => {
  using main = await modelServer()
  using other = await modelServer()
  const environment = ConfigProvider.layer(ConfigProvider.fromUnknown({ TYPESAFE_BASE_URL: other.url }))
  const askBeside = (model: string) =>
    Effect.runPromise(Effect.provide(
      evaluate({ facts: "a", questions, model: "systemone:second" }),
      Layer.provideMerge(layerEvaluator({ model, baseUrl: main.url }), environment)
    ))
  await askBeside("systemone:first")
  expect([main, other].map(({ requests }) => requests.map(({ model }) => model))).toEqual([["second"], []])
  await askBeside("vllm:first")
  expect([main, other].map(({ requests }) => requests.length)).toEqual([1, 1])
})

it("keeps an app's runs in the database, and releases its services on closing", async () => {
  using server = await modelServer()
  using folder = folderWith()
  const settings = { model: "systemone:test", baseUrl: server.url, db: join(folder.cwd, "runs.db") }
  const events: Array<string> = []
  const bank = Effect.acquireRelease(
    Effect.sync(() => (events.push("opened"), { pay: () => Effect.succeed("paid") })),
    () => Effect.sync(() => events.push("closed"))
  )
  const app = defineApp({ graph: support, layer: Layer.effect(Bank, bank) })

  const first = open(settings)
  const runner = first.runner(app)
  const { run, wait } = await runner.start({ message: "money back" })
  await expect(runner.get("unknown")).rejects.toBeInstanceOf(RunError)
  await first.close()
  expect(events).toEqual(["opened", "closed"])

  await using second = open(settings)
  const turn = await second.runner(app).decide(run, { wait: wait!.id, verdict: { approved: true } })
  expect(turn).toMatchObject({ status: "finished", output: "paid" })
  expect(await second.run(Runs.list())).toMatchObject([{ run }])
})

it("keeps a server up until it is closed, and says so to a later call", async () => {
  const dg = open()
  const { url } = await dg.run(Server.listen({ port: 0 }))
  expect((await fetch(`${url}/health`)).status).toBe(200)
  await dg.close()
  await expect(fetch(`${url}/health`)).rejects.toThrow("fetch failed")
  await expect(dg.run(Runs.list())).rejects.toThrow("close()")
})
