import { readFileSync } from "node:fs"
import { parseArgs } from "node:util"
import { type Args, type CommandEntry, commands, commonFlags, type Flag, type FlagName, flags } from "./commands.ts"

const columns = (rows: ReadonlyArray<readonly [string, string]>): string => {
  const width = Math.max(...rows.map(([name]) => name.length))
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`).join("\n")
}

const helpOfFlags = (names: ReadonlyArray<FlagName>): string =>
  columns(names.map((name) => [`--${name} ${(flags[name] as Flag).value ?? ""}`, flags[name].help]))

const overview = (): string =>
  [
    "Usage: decigraph COMMAND [OPTIONS]",
    `Commands:\n${columns(Object.entries(commands).map(([name, { summary }]) => [name, summary]))}`,
    `Options:\n${helpOfFlags(commonFlags)}`
  ].join("\n\n")

const helpOf = (name: string, command: CommandEntry): string =>
  [
    `Usage: ${command.forms.map((form) => `decigraph ${name} ${form}`.trim()).join("\n       ")}`,
    `${command.summary}.`,
    `Options:\n${helpOfFlags([...command.flags, ...commonFlags])}`
  ].join("\n\n")

const version = (): string =>
  (JSON.parse(readFileSync(new URL(import.meta.resolve("decigraph/package.json")), "utf8")) as { version: string })
    .version

const options = Object.fromEntries(
  Object.entries<Flag>(flags).map(([name, { multiple = false, value }]) => [
    name,
    { type: value === undefined ? "boolean" : "string", multiple, ...(name === "help" && { short: "h" }) } as const
  ])
)

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number]

const faultOfOptions = (tokens: ReadonlyArray<Token>, allowed: ReadonlyArray<string>): string | undefined => {
  const given = tokens.filter((token) => token.kind === "option")
  for (const [index, { inlineValue, name, rawName, value }] of given.entries()) {
    if (!allowed.includes(name)) return `There is no option ${JSON.stringify(rawName)} here.`
    const flag: Flag = flags[name as FlagName]
    if (flag.value === undefined) {
      if (value !== undefined) return `--${name} takes no value.`
    } else if (value === undefined || (inlineValue === false && value.startsWith("--"))) {
      return `--${name} needs a value: --${name} ${flag.value}.`
    } else if (flag.multiple !== true && given.findIndex((other) => other.name === name) < index) {
      return `--${name} is given twice.`
    }
  }
  return undefined
}

const show = (text: string): void => void process.stdout.on("error", () => {}).write(`${text}\n`)

/** Runs a command line. A mistake in it has exit code 2, and any other failure 1. */
export const main = async (words: ReadonlyArray<string>): Promise<void> => {
  const { positionals, tokens, values } = parseArgs({ args: [...words], options, strict: false, tokens: true })
  const wantsHelp = values.help === true || positionals[0] === "help" || words.length === 0
  const [name, ...operands] = positionals.slice(positionals[0] === "help" ? 1 : 0)
  const command = name !== undefined && Object.hasOwn(commands, name) ? commands[name] : undefined
  if (values.version === true) return show(version())
  if (wantsHelp && name === undefined) return show(overview())
  if (wantsHelp && command !== undefined) return show(helpOf(name!, command))

  const extra = command && operands[command.operands]
  const fault = name !== undefined && command === undefined
    ? `There is no command ${JSON.stringify(name)}. The commands are ${Object.keys(commands).join(", ")}.`
    : faultOfOptions(tokens, [...commonFlags, ...command?.flags ?? []]) ??
      (extra === undefined ? undefined : `${JSON.stringify(extra)} was not expected.`)
  const { runMain, Terminal } = await import("decigraph/node")
  if (fault !== undefined || command === undefined) {
    process.exitCode = 2
    const help = `decigraph ${command === undefined ? "" : `${name} `}--help`
    return runMain(Terminal.printNote(`Error: ${fault ?? "Name a command."} See ${help}.`))
  }
  // What an app logs must not get into the JSON.
  if (values.json === true) globalThis.console = new console.Console(process.stderr)
  const { default: run } = await command.load()
  const { suspend } = await import("effect/Effect")
  runMain(suspend(() => run({ ...values, operands } as Args)))
}
