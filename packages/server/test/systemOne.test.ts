import { AuthenticationError, choice, noul, score, TypeSafeClient } from "@typesafe-ai/sdk"
import { EvaluatorError } from "decigraph"
import { scripted } from "decigraph/testing"
import { expect, it } from "vitest"
import { serve } from "./support.ts"

const script = { team: { billing: 0.75 }, urgent: 0.25, tone: 2 }
const questions = {
  team: choice("Who should handle it?", { billing: "Charges", tech: null }),
  urgent: noul("Is it urgent?"),
  tone: score("How upset are they?", ["Calm", "Annoyed", "Furious"])
}

it("answers the official SDK, which compresses a larger body with zstd", async () => {
  const model = scripted(script)
  await using server = await serve({ app: undefined, model, key: "secret" })
  const encodings = []
  const client = new TypeSafeClient({
    apiKey: "secret",
    baseURL: server.url,
    fetch: (url, init) => (encodings.push(new Headers(init.headers).get("content-encoding")), fetch(url, init))
  })
  for (const state of ["Charged twice", { ticket: "Charged twice. ".repeat(200) }]) {
    expect((await client.systemOne({ state, questions })).answers).toMatchObject({
      team: { choice: "billing", probabilities: { billing: 0.75, tech: 0.25 } },
      urgent: { noul: 0.25 },
      tone: { score: 2, legend: { 0: "Calm", 1: "Annoyed", 2: "Furious" } }
    })
    expect(model.requests.at(-1).facts).toEqual(state)
  }
  expect(encodings).toEqual([null, "zstd"])
  expect(JSON.stringify(await client.models.list())).toContain(`"name":"scripted"`)
  await expect(new TypeSafeClient({ apiKey: "wrong", baseURL: server.url }).systemOne({ state: "", questions }))
    .rejects.toThrow(AuthenticationError)
})

it("answers with its own model, whichever a request names", async () => {
  const model = scripted(script)
  await using server = await serve({ model })
  for (const name of ["jev-latest", "openai:gpt-4.1", "gguf:/some/file", "local:some/model"]) {
    const { body } = await server.post(
      "/v1/systemone",
      { model: name, state: "", questions },
      { authorization: "Bearer a key that is not needed" }
    )
    expect(body.model).toBe("scripted")
  }
  expect(model.requests.map((request) => request.model)).toEqual([undefined, undefined, undefined, undefined])
})

it("gives a 422 that names the cause for a request that cannot be answered", async () => {
  const message = "The model cannot read Hangul."
  await using server = await serve({ model: scripted(new EvaluatorError({ reason: "UnsupportedText", message })) })
  expect(await server.post("/v1/systemone", { state: "안녕", questions }))
    .toMatchObject({ status: 422, body: { reason: "UnsupportedText", message, detail: [{ msg: message }] } })
  for (
    const body of [null, { state: null, questions }, { state: "", questions: {} }, { state: "", questions: { a: 1 } }]
  ) {
    expect(await server.post("/v1/systemone", body)).toMatchObject({ status: 422, body: { reason: "InvalidRequest" } })
  }
})

it("says that it has no graph when it serves no app", async () => {
  await using server = await serve({ app: undefined })
  expect((await server.post("/v1/runs")).body.message).toContain("no graph")
  expect((await server.get("/health")).body).toEqual({ ok: true, needsKey: false })
})
