import { generateText, type GeneratorError } from "decigraph"
import { Gguf } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { afterAll, expect, it } from "vitest"
import { fetchFile } from "../../src/internal/hub.ts"
import { small } from "./support.ts"

const root = mkdtempSync(join(tmpdir(), "decigraph-gguf-"))
afterAll(() => rmSync(root, { recursive: true }))

const places = { hub: join(root, "hub"), cache: join(root, "cache") }

const publish = (name: string, content: unknown): string => {
  const path = join(places.hub, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, JSON.stringify(content))
  return path
}

const failureOf = (source: string): Promise<GeneratorError> =>
  generateText({ prompt: "Hello" }).pipe(
    Effect.provide(Gguf.layerGenerator({ source, threads: 1, ...places })),
    Effect.flip,
    Effect.runPromise
  )

const smallConfig = async (): Promise<object> =>
  JSON.parse(readFileSync(await Effect.runPromise(fetchFile({ model: small.source, file: "config.json" })), "utf8"))

it("touches nothing until it is used", () => {
  const cache = join(root, "untouched")
  expect([Gguf.generator({ cache }).model, Gguf.evaluator({ source: "a/b", cache }).model]).toEqual([
    "local",
    "gguf:a/b"
  ])
  expect(existsSync(cache)).toBe(false)
})

it.each([
  "hf:acme/chat/q8/chat.gguf",
  "hf://acme/chat/q8/chat.gguf",
  "acme/chat/q8/chat.gguf",
  "https://huggingface.co/acme/chat/resolve/main/q8/chat.gguf?download=true"
])("finds the file that %s names", async (source) => {
  const path = publish("acme/chat/q8/chat.gguf", "weights")
  expect(await Effect.runPromise(Gguf.evaluator({ source, ...places }).file)).toBe(path)
})

it("takes its identity from the file's content, and not from its name", async () => {
  const identityOf = (name: string, content: string): Promise<string> =>
    Effect.runPromise(Gguf.evaluator({ source: publish(name, content), ...places }).identity())
  expect(await identityOf("a.gguf", "one")).toBe(await identityOf("b.gguf", "one"))
  expect(await identityOf("a.gguf", "one")).not.toBe(await identityOf("a.gguf", "another"))
})

// None of these checkpoints has weights, so each refusal comes before they are asked for.
it.each([
  ["architecture", { model_type: "gpt2" }, `Its architecture is "gpt2"`],
  ["arithmetic", { attention_bias: true }, "attention_bias"],
  ["tokenizer", {}, "Unigram"]
])("refuses a checkpoint of another %s", async (name, change, cause) => {
  publish(`acme/${name}/config.json`, { ...await smallConfig(), ...change })
  publish(`acme/${name}/tokenizer_config.json`, {})
  publish(`acme/${name}/tokenizer.json`, { added_tokens: [], model: { type: "Unigram", vocab: {} } })
  expect(await failureOf(`acme/${name}`)).toMatchObject({
    reason: "Misconfigured",
    message: expect.stringContaining(cause)
  })
})

it.each(["models/missing.gguf", "hf:acme/chat:Q4_K_M"])("says what a source may be, given %s", async (source) => {
  expect((await failureOf(source)).message).toContain("hf:OWNER/NAME/FILE.gguf")
})

it("names a file that is not in the GGUF format", async () => {
  const path = publish("broken.gguf", "Not a model at all.")
  expect((await failureOf(path)).message).toContain(`${path} cannot be run as a GGUF model`)
})
