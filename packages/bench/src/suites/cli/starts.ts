import { join } from "node:path"
import { median } from "../../statistics.ts"
import { bin, type Cost, fixture, type Part, root } from "./built.ts"
import { largeGraph } from "./largeGraph.ts"

/** The median cost of each job. They are taken in turn, so that a busy moment slows each alike. */
const race = async <Name extends string>(
  rounds: number,
  jobs: Record<Name, () => Promise<Cost>>
): Promise<Record<Name, Cost>> => {
  const entries = Object.entries<() => Promise<Cost>>(jobs).map(([name, job]) => ({ name, job, costs: [] as Cost[] }))
  for (let round = 0; round < rounds; round++) for (const { costs, job } of entries) costs.push(await job())
  return Object.fromEntries(entries.map(({ costs, name }) => {
    const medianOf = (figure: keyof Cost): number => median(costs.map((cost) => cost[figure]))
    return [name, { ms: medianOf("ms"), cpuMs: medianOf("cpuMs"), peakMb: medianOf("peakMb") }]
  })) as Record<Name, Cost>
}

/** The two targets on starting, and the commands that do little else. */
export const starts: Part = async ({ command, run }, report) => {
  const node = (words: Array<string>, cwd?: string) => () => run(process.execPath, words, cwd ? { cwd } : {})
  const importing = (name: string, cwd?: string) => node(["--input-type=module", "-e", `import "${name}"`], cwd)
  const { bare, core, help, langGraph } = await race(7, {
    bare: node(["-e", "0"]),
    help: node([bin, "--help"]),
    core: importing("decigraph"),
    langGraph: importing("@langchain/langgraph", join(root, "packages/bench"))
  })
  for (const [figure, name] of [["ms", "elapsed"], ["cpuMs", "CPU"]] as const) {
    report(`bare Node start, ${name} ms`, bare[figure])
    report(`--help, in bare starts, ${name}`, help[figure] / bare[figure], { atMost: 4 })
    report(`importing the core, ${name} ms`, core[figure])
    report(`importing the core, over LangGraph, ${name}`, core[figure] / langGraph[figure], { atMost: 0.5 })
  }

  let folders = 0
  const others = await race(3, {
    init: () => command(`init new-${folders++}`),
    graph: () => command(`graph ${fixture("desk.ts")}`),
    // The scripted model fails the check-up.
    doctor: () => command("doctor", { mayFail: true }),
    "npm run cli -- --help": () => run("npm", ["run", "-s", "cli", "--", "--help"], { cwd: root }),
    "npm run cli -- graph": () => run("npm", ["run", "-s", "cli", "--", "graph", fixture("desk.ts")], { cwd: root })
  })
  for (const [name, { cpuMs }] of Object.entries(others)) report(`${name}, CPU ms`, cpuMs)
}

/** How long a large graph takes to type-check against the built declarations. */
export const types: Part = async ({ run, write }, report) => {
  write("large.ts", largeGraph)
  const words = "large.ts --ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2024".split(" ")
  const { check } = await race(3, { check: () => run(join(root, "node_modules/.bin/tsc"), words) })
  report("type-checking 100 nodes, seconds", check.ms / 1000, { atMost: 3 })
}
