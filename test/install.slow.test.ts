import { EdgeVM } from "@edge-runtime/vm"
import { build } from "esbuild"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest"
import { modelServer } from "../packages/cli/test/support.ts"
import { root } from "./compile.ts"
import { machineEnv, readme, readmeCommand, sh, supportedEnv } from "./install/stranger.ts"

const scratch = mkdtempSync(join(tmpdir(), "decigraph-"))
afterAll(() => rmSync(scratch, { recursive: true }))

const env = supportedEnv(scratch)
const tool = (name: string) => `"${join(root, "node_modules/.bin", name)}"`
const isMachineNodeOld = Number.parseInt(await sh("node -p process.versions.node", scratch)) < 22

const subpaths = ["embedded", "models", "node", "patterns", "server", "store", "testing", "tuning"]
const [, example] = /^```ts\n(.*?)^```/ms.exec(readme)!
const request = {
  state: "You charged my card twice!",
  questions: { team: { type: "choice", criteria: { billing: "Charges and refunds", tech: "Bugs and outages" } } }
}

// A commit of the working tree, which leaves the checkout's own repository alone.
const repository = join(scratch, "source.git")
beforeAll(async () => {
  const git = `git --git-dir="${repository}" -c user.name=test -c user.email=test@example.com`
  await sh(`${git} init --bare && ${git} --work-tree=. add -A && ${git} --work-tree=. commit -qm snapshot`, root)
})

/** Each gives the README's command for installing the working tree in its way. */
const sources = {
  tarball: async () => {
    await sh(`npm pack --pack-destination "${scratch}"`, root)
    return readmeCommand(".tgz").replace("path/to", scratch)
  },
  git: async () => readmeCommand("git+file:").replace("/path/to/decigraph", repository)
}

it("a fresh clone starts at the first try, from a subfolder too", async () => {
  await sh(`git clone "${repository}" clone`, scratch)
  expect(await sh("npm start --silent < /dev/null", join(scratch, "clone/packages/core/src"))).toContain("hotel")
})

it("the README never installs by bare name", () => {
  expect(readme).not.toMatch(/\b(install|add|i|npx(?! --no )|dlx)( -\S*)* decigraph(@|\s)/)
})

describe.each(Object.entries(sources))("installed from %s", (source, prepare) => {
  const project = join(scratch, source)
  const run = (command: string) => sh(command, project, env)
  const decigraph = (args: string) => run(`node_modules/.bin/decigraph ${args}`)

  beforeAll(async () => {
    mkdirSync(project)
    await sh(`npm init --yes && ${await prepare()}`, project)
    await run(readmeCommand("decigraph init"))
    writeFileSync(join(project, "example.mts"), example)
    writeFileSync(join(project, "request.json"), JSON.stringify(request))
    cpSync(join(import.meta.dirname, "install/web.mts"), join(project, "web.mts"))
    const imports = subpaths.map((name) => `import "decigraph/${name}"\n`)
    writeFileSync(join(project, "everything.mts"), imports.join(""))
  })

  describe("on its own", () => {
    it("holds no native code, loads whole, and answers on a remote model", async () => {
      expect(globSync("node_modules/**/*.{node,so,dylib,dll,exe,gyp}", { cwd: project })).toEqual([])
      expect(readFileSync(join(project, "package-lock.json"), "utf8")).not.toMatch(/"(hasInstallScript|cpu)"/)
      await run("node everything.mts")
      using model = await modelServer()
      expect(JSON.parse(await decigraph(`ask request.json --json ${model.args.join(" ")}`)))
        .toMatchObject({ model: "test", answers: { team: { choice: "billing" } } })
    })

    it("gives the README's command when the embedded model is asked for", async () => {
      await expect(decigraph("ask request.json")).rejects.toThrow(`Run: ${readmeCommand("onnxruntime-node")}`)
    })

    it("passes the test that init wrote", async () => {
      expect(await run("node --test --test-reporter=tap")).toMatch(/# pass 4\n# fail 0/)
    })

    it("has types that resolve, with none of the optional packages", async () => {
      const types = `--typeRoots "${join(root, "node_modules/@types")}" --types node`
      await run(`${tool("tsc")} --noEmit --strict --allowImportingTsExtensions --module nodenext ${types} *.mts`)
      await run(`${tool("publint")} run node_modules/decigraph --strict --pack false`)
      await run("tar -czf installed.tgz -C node_modules decigraph")
      await run(`${tool("attw")} installed.tgz --profile esm-only --entrypoints . ${subpaths.join(" ")}`)
    })

    it.runIf(isMachineNodeOld)("tells an old Node which one it needs", async () => {
      writeFileSync(join(project, "old.mjs"), example)
      for (const command of ["node_modules/.bin/decigraph ask request.json", "node old.mjs"]) {
        await expect(sh(command, project, machineEnv)).rejects.toThrow("Error: decigraph needs Node 22.19 or newer")
      }
    })

    it.for([
      { runtime: "a browser", guidance: "Judge {{message}} fairly.", mayCompile: true },
      { runtime: "an edge runtime", guidance: "Judge Help! fairly.", mayCompile: false }
    ])("bundles, and runs a graph with only the globals of $runtime", async ({ guidance, mayCompile }) => {
      const { outputFiles: [bundle], warnings } = await build({
        entryPoints: [join(project, "web.mts")],
        platform: "browser",
        bundle: true,
        globalName: "web",
        write: false
      })
      expect(warnings).toEqual([])
      using model = await modelServer()
      const vm = new EdgeVM({ codeGeneration: { strings: mayCompile } })
      expect(await vm.evaluate(`${bundle.text}; web.judge("${model.url}", "${guidance}", "Help!")`)).toBeCloseTo(0.9)
      expect(JSON.stringify(model.requests)).toContain("Judge Help! fairly.")
    })
  })

  describe("with the embedded model", () => {
    beforeAll(() => sh(readmeCommand("onnxruntime-node"), project).then(() => {}))

    it("runs the README's example, with no node-llama-cpp", async () => {
      expect(await run("node example.mts")).toMatch(/^team: billing .*\nrefund: .*\nsend to: finance\n$/)
      expect(existsSync(join(project, "node_modules/node-llama-cpp"))).toBe(false)
    })

    it("answers with decigraph ask", async () => {
      expect(JSON.parse(await decigraph("ask request.json --json")))
        .toMatchObject({ answers: { team: { choice: "billing" } } })
    })

    it("serves init's graph, and the console", async () => {
      const args = ["serve", "triage.mts", "--port", "0", "--json"]
      const server = spawn("node_modules/.bin/decigraph", args, { cwd: project, env, stdio: ["ignore", "pipe", 2] })
      onTestFinished(() => void server.kill("SIGKILL"))
      const { url } = JSON.parse(String((await server.stdout![Symbol.asyncIterator]().next()).value))

      const page = await (await fetch(url)).text()
      const linked = [...page.matchAll(/(?:src|href)="(.+?)"/g)].map(([, name]) => name)
      expect(linked).toContain("console.js")
      for (const name of linked) {
        const response = await fetch(`${url}/${name}`)
        expect([name, response.status, (await response.text()).length > 100]).toEqual([name, 200, true])
      }

      const turn = await fetch(`${url}/v1/runs`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ message: "You charged my card twice this month. Please send the money back." })
      })
      expect(await turn.json()).toMatchObject({ status: "finished", output: "billing" })
      server.kill("SIGTERM")
      expect(await once(server, "exit")).toEqual([0, null])
    })
  })
})
