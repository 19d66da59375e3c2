// `npm run -s bench -- SUITE [--data DIR] [--full] [--json]` runs suites/SUITE.ts.
import { cacheFolder } from "decigraph/embedded"
import { InputError, layerEvaluator, readExamples, runMain, Terminal } from "decigraph/node"
import * as Effect from "effect/Effect"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { parseArgs } from "node:util"
import { keepIn } from "./kept.ts"
import { type Bench, type Figure, figureOf, type Suite } from "./suite.ts"

const suites = readdirSync(new URL("suites", import.meta.url)).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? [])
const defaultData = resolve(import.meta.dirname, "../../../../shared/data")

const describe = ({ met, name, target, value }: Figure): string =>
  `${name}: ${Number.isInteger(value) ? value : Number(value.toPrecision(4))}` +
  (target === undefined ? "" : ` (target ${target}: ${met ? "met" : "NOT MET"})`)

runMain(Effect.gen(function*() {
  const { positionals: [name, extra], values: { data, full = false, json } } = parseArgs({
    options: { data: { type: "string" }, full: { type: "boolean" }, json: { type: "boolean" } },
    allowPositionals: true
  })
  if (name === undefined || extra !== undefined || !suites.includes(name)) {
    const usage = "npm run -s bench -- SUITE [--data DIR] [--full] [--json]"
    return yield* new InputError({ message: `Name one suite: ${suites.join(", ")}. Usage: ${usage}` })
  }
  const dataFolder = data === undefined ? defaultData : resolve(process.env.INIT_CWD ?? ".", data)
  const pathOf = (file: string): string => {
    if (existsSync(join(dataFolder, file))) return join(dataFolder, file)
    throw new InputError({ message: `This suite needs ${file}, which is not in ${dataFolder}. Use --data DIR.` })
  }
  const bench: Bench = {
    full,
    dataFolder,
    rows: <Row>(file: string) => readExamples(pathOf(file)) as ReadonlyArray<Row>,
    json: <Value>(file: string) => JSON.parse(readFileSync(pathOf(file), "utf8")) as Value,
    report: (...measured) => {
      const figure = figureOf(...measured)
      Effect.runFork(json ? Terminal.printJson(figure) : Terminal.print(describe(figure)))
    },
    keep: keepIn(join(cacheFolder(), "bench", `${name}.tsv`))
  }
  const suite = yield* Effect.promise((): Promise<{ default: Suite }> => import(`./suites/${name}.ts`))
  yield* Effect.provide(suite.default(bench), layerEvaluator())
}))
