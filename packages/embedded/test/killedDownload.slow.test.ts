import { statSync } from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { askInProcess, source, startHub } from "./loopbackHub.ts"
import { temporaryFolder } from "./tinyModel.ts"

it("takes over the lock of a killed process, and goes on from its part of the download", async () => {
  const hub = await startHub({
    send: (response, bytes, attempt) => attempt === 0 ? response.write(bytes.subarray(0, 50_000)) : response.end(bytes)
  })
  const cache = temporaryFolder()
  const killed = askInProcess(hub.url, cache)
  const draft = join(cache, "hub", source, "model.safetensors.part")
  await vi.waitFor(() => expect(statSync(draft).size).toBe(50_000), 60_000)
  killed.child.kill("SIGKILL")
  await expect(killed.output).rejects.toThrow()

  expect(JSON.parse(await askInProcess(hub.url, cache).output)).toHaveProperty("happy.noul")
  expect(hub.offsets).toEqual([0, 50_000])
})
