// The whole command line, as data. To add a command, add its flags and its entry here, and its file to commands/.
// This module imports no code, which keeps `--help` quick.
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

/** An option. One with a `value` takes text; any other is a switch. */
export interface Flag {
  readonly help: string
  /** What the help calls its value. */
  readonly value?: string
  /** Whether it may be given several times. */
  readonly multiple?: true
}

/** Every option, by its name. */
export const flags = {
  model: { value: "MODEL", help: "local (the default), local:SOURCE, gguf:SOURCE or PROVIDER:NAME [DECIGRAPH_MODEL]" },
  "base-url": { value: "URL", help: "Where the remote model is [DECIGRAPH_BASE_URL]" },
  generator: { value: "MODEL", help: "What writes text: local, gguf:SOURCE or PRESET:NAME [DECIGRAPH_GENERATOR]" },
  db: { value: "DB", help: "A SQLite file or a postgres:// URL; default .decigraph/runs.db [DECIGRAPH_DB]" },
  json: { help: "Print only JSON on standard output" },
  help: { help: "Show the help of a command" },
  version: { help: "Show the version" },

  questions: { value: "Q", help: "A JSON file that holds a question map" },
  data: { value: "ROWS", help: "Rows in JSON Lines or CSV; - is standard input" },
  guidance: { value: "FILE", help: "Markdown that says how to judge; its variables are the facts" },
  concurrency: { value: "N", help: "How many rows to ask about at once; default 1, or 4 for a remote model" },
  node: { value: "NAME", help: "A node, as a path through subgraphs" },
  run: { value: "ID", help: "The id of a run" }
} as const satisfies Record<string, Flag>

/** The name of an option. */
export type FlagName = keyof typeof flags

/** The options that every command takes. */
export const commonFlags: ReadonlyArray<FlagName> = ["model", "base-url", "generator", "db", "json", "help", "version"]

/** What a command is given: its options, and the words that are not options. */
export type Args =
  & { readonly operands: ReadonlyArray<string> }
  & {
    readonly [Name in FlagName]?: typeof flags[Name] extends { readonly multiple: true } ? ReadonlyArray<string>
      : typeof flags[Name] extends { readonly value: string } ? string
      : boolean
  }

/** The default export of a file in commands/. Its failure is shown as the command's one message. */
export type Command = (args: Args) => Effect.Effect<unknown, unknown, Scope.Scope>

/** What is known of a command before it is loaded. */
export interface CommandEntry {
  /** Each way to call it, without its name. */
  readonly forms: ReadonlyArray<string>
  readonly summary: string
  /** The most operands that it takes. */
  readonly operands: number
  readonly flags: ReadonlyArray<FlagName>
  readonly load: () => Promise<{ readonly default: Command }>
}

/** Every command, in the order of the help. */
export const commands: Readonly<Record<string, CommandEntry>> = {
  ask: {
    forms: ["REQUEST", "--questions Q --data ROWS"],
    summary: "Answer a System One request (a file, or -), or questions about each row",
    operands: 1,
    flags: ["questions", "data", "guidance", "concurrency"],
    load: () => import("./commands/ask.ts")
  },
  chat: {
    forms: ["APP [--run ID]"],
    summary: "Talk to an app, a message per line",
    operands: 1,
    flags: ["run"],
    load: () => import("./commands/chat.ts")
  },
  graph: {
    forms: ["APP"],
    summary: "Draw an app's graph in Mermaid",
    operands: 1,
    flags: [],
    load: () => import("./commands/graph.ts")
  },
  eval: {
    forms: ["--questions Q --data ROWS", "APP --node NAME"],
    summary: "Measure answers against labelled rows, from a file or the journal",
    operands: 1,
    flags: ["questions", "data", "guidance", "node", "concurrency"],
    load: () => import("./commands/eval.ts")
  },
  doctor: {
    forms: [""],
    summary: "Check that the model works, and how fast",
    operands: 0,
    flags: [],
    load: () => import("./commands/doctor.ts")
  }
}
