import { evaluate, type EvaluatorError, noul, Progress, type ProgressUpdate } from "decigraph"
import { Embedded } from "decigraph/embedded"
import * as Effect from "effect/Effect"
import * as TestClock from "effect/testing/TestClock"
import { cpSync, existsSync, mkdirSync, readdirSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { lock } from "proper-lockfile"
import { describe, expect, it, onTestFinished } from "vitest"
import { requirePackages } from "../src/internal/packages.ts"
import { askInProcess, type Send, source, startHub } from "./loopbackHub.ts"
import { noise, safetensors, temporaryFolder, tinyFiles, tinyWeights, width, writeModel } from "./tinyModel.ts"

const asking = (options: Embedded.Options): Effect.Effect<number, EvaluatorError> =>
  evaluate({ facts: "cold soup", questions: { happy: noul("happy") } }).pipe(
    Effect.map(({ answers }) => answers.happy.noul),
    Effect.provide(Embedded.layer({ source, ...options }))
  )
const ask = (options: Embedded.Options): Promise<number> => Effect.runPromise(asking(options))
const failure = (options: Embedded.Options): Promise<EvaluatorError> => Effect.runPromise(Effect.flip(asking(options)))
const weightsIn = (cache: string): string => join(cache, "hub", source, "model.safetensors")
const flipped = (bytes: Buffer): Uint8Array => bytes.map((byte, at) => at === 9000 ? ~byte : byte)

const cutOffOnce: Send = (response, bytes, attempt) =>
  attempt > 0
    ? response.end(bytes)
    : response.write(bytes.subarray(0, 50_000), () => setTimeout(() => response.destroy(), 200))

describe("downloading", () => {
  it("touches nothing until the model is used", async () => {
    const [hub, cache] = [await startHub(), temporaryFolder()]
    await Effect.runPromise(Effect.provide(Effect.void, Embedded.layer({ source, hub: hub.url, cache })))
    expect([hub.offsets, readdirSync(cache)]).toEqual([[], []])
  })

  it("reports its progress, and works offline afterwards", async () => {
    const [hub, cache] = [await startHub(), temporaryFolder()]
    const updates: Array<ProgressUpdate> = []
    const online = await Effect.runPromise(
      Effect.provideService(asking({ hub: hub.url, cache }), Progress, (update) => updates.push(update))
    )
    expect(updates.filter(({ done, total }) => done === total).map(({ task }) => task)).toEqual([
      `Downloading ${source} (config.json)`,
      `Downloading ${source} (model.safetensors)`,
      `Downloading ${source} (tokenizer.json)`,
      `Converting ${source}`
    ])
    hub.close()
    expect(await ask({ hub: hub.url, cache })).toBe(online)
  })

  it.each([true, false])("finishes a download that was cut off (the hub serves ranges: %s)", async (hasRanges) => {
    const hub = await startHub({ send: cutOffOnce, hasRanges })
    await ask({ hub: hub.url, cache: temporaryFolder() })
    expect(hub.offsets).toEqual([0, 50_000])
  })

  it("starts again after a wrong checksum", async () => {
    const hub = await startHub({ send: (response, bytes, attempt) => response.end(attempt ? bytes : flipped(bytes)) })
    await ask({ hub: hub.url, cache: temporaryFolder() })
    expect(hub.offsets).toEqual([0, 0])
  })

  it("never keeps a file whose checksum stays wrong", async () => {
    const hub = await startHub({ send: (response, bytes) => response.end(flipped(bytes)) })
    const cache = temporaryFolder()
    expect((await failure({ hub: hub.url, cache })).message).toMatch(/did not have the checksum/)
    expect(existsSync(weightsIn(cache))).toBe(false)
  })

  it("still checks a file when the hub was too busy to give its checksum at first", async () => {
    const hub = await startHub({ busyFor: 1, send: (response, bytes) => response.end(flipped(bytes)) })
    expect((await failure({ hub: hub.url, cache: temporaryFolder() })).message).toMatch(/did not have the checksum/)
  })

  it("does not build on what an earlier run left of a file that has no checksum", async () => {
    const [hub, cache] = [await startHub({ hasChecksums: false }), temporaryFolder()]
    mkdirSync(dirname(weightsIn(cache)), { recursive: true })
    writeFileSync(`${weightsIn(cache)}.part`, "The start of an older revision")
    await ask({ hub: hub.url, cache })
    expect(hub.offsets).toEqual([0])
  })

  it("resumes a download that has stalled", { timeout: 20_000 }, async () => {
    const cache = temporaryFolder()
    const hub = await startHub({
      send: (response, bytes, attempt) => attempt > 0 ? response.end(bytes) : response.write(bytes.subarray(0, 50_000))
    })
    const hasStalled = () => statSync(`${weightsIn(cache)}.part`, { throwIfNoEntry: false })?.size === 50_000
    const passingTime = Effect.forever(
      Effect.andThen(
        TestClock.withLive(Effect.sleep(20)),
        () => hasStalled() && hub.offsets.length === 1 ? TestClock.adjust("1 second") : Effect.void
      )
    )
    await Effect.runPromise(
      Effect.provide(Effect.raceFirst(asking({ hub: hub.url, cache }), passingTime), TestClock.layer())
    )
    expect(hub.offsets).toEqual([0, 50_000])
  })

  it("keeps a password in the hub's address out of the error", async () => {
    const hub = (await startHub()).url.replace("//", "//me:hunter2@")
    const { message } = await failure({ hub, cache: temporaryFolder() })
    expect(message).not.toContain("hunter2")
    expect(message).toContain("login")
  })

  it("replaces a download and a conversion that were damaged in the cache", async () => {
    const options = { source, hub: (await startHub()).url, cache: temporaryFolder() }
    const converted = await Effect.runPromise(Embedded.make(options).file)
    const sizes = (): Array<number> => [converted, weightsIn(options.cache)].map((path) => statSync(path).size)
    const before = sizes()
    for (const path of [converted, weightsIn(options.cache)]) truncateSync(path, 100)
    await ask(options)
    expect(sizes()).toEqual(before)
  })

  it("downloads once for two processes, which print nothing else and end by themselves", async () => {
    const hub = await startHub({ send: (response, bytes) => setTimeout(() => response.end(bytes), 500) })
    const cache = temporaryFolder()
    const [first, second] = await Promise.all([
      askInProcess(hub.url, cache).output,
      askInProcess(hub.url, cache).output
    ])
    expect(JSON.parse(first)).toEqual({ happy: { type: "noul", noul: expect.any(Number) } })
    expect(second).toBe(first)
    expect(hub.offsets).toEqual([0])
  })

  it("says what is missing, and how to name a folder, when there is no network and no cache", async () => {
    const hub = await startHub()
    hub.close()
    const { message } = await failure({ source: undefined, hub: hub.url, cache: temporaryFolder() })
    expect(message).toMatch(/google\/flan-t5-base is not in the cache.*set DECIGRAPH_HUB to a folder/)
  })

  it("names a model that the hub does not have", async () => {
    const error = await failure({ source: "test/absent", hub: (await startHub()).url, cache: temporaryFolder() })
    expect(error).toMatchObject({ reason: "Misconfigured", message: expect.stringContaining("test/absent") })
  })

  it("gives the install command for a missing package", async () => {
    const { message } = await Effect.runPromise(Effect.flip(requirePackages({ "effect": "4", "not-installed": "2" })))
    expect(message).toMatch(/Run: npm install --ignore-scripts not-installed@2$/)
  })
})

describe("converted readers", () => {
  const leave = (folder: string, days: number): void => {
    const then = new Date(Date.now() - days * 86_400_000)
    utimesSync(folder, then, then)
  }

  it("are deleted after 30 days unused, unless they are in use or being built", async () => {
    const options = { source: writeModel(temporaryFolder()), cache: temporaryFolder() }
    const used = dirname(await Effect.runPromise(Embedded.make(options).file))
    const readers = dirname(used)
    const [old, recent, locked] = ["a".repeat(32), "b".repeat(32), "c".repeat(32)]
    for (const [name, days] of [[old, 31], [recent, 29], [locked, 31], ["notes", 31]] as const) {
      cpSync(used, join(readers, name), { recursive: true })
      leave(join(readers, name), days)
    }
    cpSync(`${used}.sha256`, join(readers, `${old}.sha256`))
    const unlock = await lock(join(readers, locked))
    onTestFinished(() => unlock())
    leave(used, 31)

    await ask(options)
    expect(new Set(readdirSync(readers))).toEqual(
      new Set([basename(used), `${basename(used)}.sha256`, recent, locked, `${locked}.lock`, "notes"])
    )
    // Other processes know by this time that it is in use.
    expect(statSync(used).mtimeMs).toBeGreaterThan(Date.now() - 86_400_000)
  })
})

describe("a folder", () => {
  it("stands in for a model, or for the whole hub", async () => {
    const [hub, cache] = [temporaryFolder(), temporaryFolder()]
    const folder = writeModel(join(hub, source))
    expect(await ask({ hub, cache })).toBe(await ask({ source: folder, cache }))
  })

  it.each([
    ["config.json", `{ "model_type": "llama" }`, /is not a FLAN-T5/],
    ["model.safetensors", "<html>Not found</html>", /is not a safetensors file/],
    ["model.safetensors", tinyFiles()["model.safetensors"]!.subarray(0, 50_000), /is cut short/]
  ])("is refused with the cause when its %s is unusable (%#)", async (file, content, cause) => {
    const folder = writeModel(temporaryFolder(), { ...tinyFiles(), [file]: Buffer.from(content) })
    const error = await failure({ source: folder, cache: temporaryFolder() })
    expect(error).toMatchObject({ reason: "Misconfigured", message: expect.stringMatching(cause) })
  })
})

describe("an adapter", () => {
  const matrix = "decoder.block.0.layer.2.DenseReluDense.wo"
  const half = (name: string, ...shape: Array<number>) => ({
    shape,
    values: new Float16Array(noise(name, ...shape).values)
  })
  const [down, up] = [half("down", 2, width), half("up", width, 2)]
  const adapterFile = (tensors: Parameters<typeof safetensors>[0]): string => {
    const path = join(temporaryFolder(), "adapter.safetensors")
    writeFileSync(path, safetensors(tensors))
    return path
  }

  it("is added to its matrices, and changes the identity", async () => {
    const merged = tinyWeights()
    const { values } = merged[`${matrix}.weight`]!
    for (const at of values.keys()) {
      const [row, column] = [Math.floor(at / width), at % width]
      for (const part of [0, 1]) values[at]! += up.values[2 * row + part]! * down.values[part * width + column]!
    }
    const plain = { source: writeModel(temporaryFolder()), cache: temporaryFolder(), precision: "fp32" } as const
    const adapted = { ...plain, adapter: adapterFile({ [`${matrix}.lora_A`]: down, [`${matrix}.lora_B`]: up }) }
    // An empty adapter changes no weight, but selects the same prompts as any other.
    const empty = { ...plain, adapter: adapterFile({}) }
    const answer = await ask(adapted)
    expect(answer).toBeCloseTo(await ask({ ...empty, source: writeModel(temporaryFolder(), tinyFiles(merged)) }), 6)
    expect(answer).not.toBeCloseTo(await ask(empty), 4)
    const identities = [plain, adapted, empty].map((options) => Effect.runPromise(Embedded.make(options).identity()))
    expect(new Set(await Promise.all(identities)).size).toBe(3)
  })

  it("is refused when it was made for another model", async () => {
    const adapter = adapterFile({ [`${matrix}.lora_A`]: half("narrow", 2, 32), [`${matrix}.lora_B`]: up })
    const { message } = await failure({ source: writeModel(temporaryFolder()), cache: temporaryFolder(), adapter })
    expect(message).toMatch(/does not fit/)
  })
})
