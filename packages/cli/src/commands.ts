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
  learned: { value: "FILE", help: "A file from decigraph learn, to answer in front of the model [DECIGRAPH_LEARNED]" },
  "hand-on-below": { value: "P", help: "Hand a row on to the model if the learned head is less sure than this" },
  out: { value: "FILE", help: "Where to write the learned file" },
  sample: { value: "N", help: "How many rows to ask the model about; default 200, or 100 past 20 labels" },
  run: { value: "ID", help: "The id of a run" },

  graph: { value: "NAME", help: "Only the runs of this graph" },
  status: { value: "STATUS", help: "running, waiting, failed, finished or cancelled" },
  limit: { value: "N", help: "The most rows to list" },
  "older-than": { value: "AGE", help: "A number of s, minutes, h, d or w, such as 30d" },
  event: { value: "JSON", help: "The outside event that the run waits for" },
  "group-by": { value: "G", help: "none (the default), node, model, run, day or variant" },
  since: { value: "TIME", help: "Only decisions from this time: a date such as 2027-01-31, or an age such as 7d" },
  until: { value: "TIME", help: "Only decisions before this time" },
  weak: { help: "Only decisions that were unsure, fell back or failed" },
  below: { value: "P", help: "Only decisions with an answer less probable than this" },
  labelled: { help: "Only decisions that have a label" },
  unlabelled: { help: "Only decisions that have no label" },
  question: { value: "NAME", help: "One question, where there are several" },
  verdict: { value: "JSON", help: "A whole verdict, for a node with a verdict schema of its own" },
  edit: { value: "JSON", help: "What to carry out in place of the proposal" },
  note: { value: "TEXT", help: "A note to keep with it" },
  by: { value: "NAME", help: "Who says so; default: your login name" },

  host: { value: "HOST", help: "The address to listen on; default 127.0.0.1. Any other needs DECIGRAPH_API_KEY" },
  port: { value: "N", help: "The port to listen on; default 8417, and 0 takes a free one" },
  cluster: { help: "Share the runs with the other servers of this APP on the same PostgreSQL" },
  "cluster-host": { value: "HOST", help: "The address by which the other nodes reach this one; default: --host" },
  "cluster-port": { value: "N", help: "The port for the other nodes; default: a free one" },

  "max-error": { value: "E", help: "The highest share of mistakes among the cases acted on, such as 0.05" },
  confidence: { value: "P", help: "How sure the proof must be; default 0.95" },
  "count-repeats": { help: "The file is a random sample of traffic, so rows that repeat are evidence too" },
  report: { value: "FILE", help: "Write the charts as one HTML page" },
  save: { help: "Write a certificate for each question with a proven threshold" },
  certificates: { value: "FOLDER", help: "Where certificates are; default: certificates, beside APP or Q" },
  strict: { help: "Fail on warnings too" },

  set: { value: "NODE.THRESHOLD=X", multiple: true, help: "A threshold to try in place of the one in the code" },
  sweep: { value: "NODE.THRESHOLD", help: "Count the changed runs at each value from 0 to 1" },
  ask: { value: "WHAT", help: "Call the model: for what is missing from the record, or for all" }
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

/** The options that narrow the recorded decisions. */
export const ledgerFlags: ReadonlyArray<FlagName> = ["graph", "run", "node", "since", "until", "weak", "below"]

/** The options that put a learned file in front of the model. */
const learnedFlags: ReadonlyArray<FlagName> = ["learned", "hand-on-below"]

/** Every command, in the order of the help. */
export const commands: Readonly<Record<string, CommandEntry>> = {
  init: {
    forms: ["[FOLDER]"],
    summary: "Write a small graph to start from, with its guidance and a test",
    operands: 1,
    flags: [],
    load: () => import("./commands/init.ts")
  },
  ask: {
    forms: ["REQUEST", "--questions Q --data ROWS"],
    summary: "Answer a System One request (a file, or -), or questions about each row",
    operands: 1,
    flags: ["questions", "data", "guidance", "concurrency", ...learnedFlags],
    load: () => import("./commands/ask.ts")
  },
  chat: {
    forms: ["APP [--run ID]"],
    summary: "Talk to an app, a message per line",
    operands: 1,
    flags: ["run", ...learnedFlags],
    load: () => import("./commands/chat.ts")
  },
  graph: {
    forms: ["APP"],
    summary: "Draw an app's graph in Mermaid",
    operands: 1,
    flags: [],
    load: () => import("./commands/graph.ts")
  },
  runs: {
    forms: [
      "[--status STATUS] [--graph NAME]",
      "[show|export|cancel|delete] ID",
      "prune --older-than AGE",
      "retry|resume APP ID",
      "signal APP ID --event JSON",
      "expire APP"
    ],
    summary: "List runs, show one run's path, or retry, end and delete them",
    operands: 3,
    flags: ["run", "status", "graph", "limit", "older-than", "event", "by"],
    load: () => import("./commands/runs.ts")
  },
  approvals: {
    forms: ["", "approve|reject APP WAIT [--note TEXT] [--edit JSON]", "decide APP WAIT --verdict JSON"],
    summary: "List the proposals that wait for a person, or decide one",
    operands: 3,
    flags: ["graph", "note", "edit", "verdict", "by"],
    load: () => import("./commands/approvals.ts")
  },
  usage: {
    forms: ["[--group-by G]"],
    summary: "Total the model calls, how many were weak and what they used, and feedback on memory",
    operands: 0,
    flags: ["group-by", ...ledgerFlags],
    load: () => import("./commands/usage.ts")
  },
  label: {
    forms: ["[--weak] [--unlabelled]", "sample [--node NAME] [--limit N]", "add DECISION LABEL [--question NAME]"],
    summary: "List recorded decisions, or label them: a random sample, or one",
    operands: 3,
    flags: [...ledgerFlags, "labelled", "unlabelled", "limit", "question", "note", "by"],
    load: () => import("./commands/label.ts")
  },
  eval: {
    forms: ["--questions Q --data ROWS", "APP --node NAME"],
    summary: "Measure answers against labelled rows, from a file or the journal",
    operands: 1,
    flags: ["questions", "data", "guidance", "node", "concurrency", ...learnedFlags],
    load: () => import("./commands/eval.ts")
  },
  learn: {
    forms: ["--questions Q --data ROWS --out FILE", "APP --node NAME --out FILE"],
    summary: "Fit questions to labelled rows, as a small file that answers in front of the model",
    operands: 1,
    flags: ["questions", "data", "guidance", "node", "out", "sample", "concurrency"],
    load: () => import("./commands/learn.ts")
  },
  certify: {
    forms: ["--questions Q --data ROWS --max-error E", "APP --node NAME [--data ROWS] --max-error E"],
    summary: "Find the threshold that acts on the most cases, with a proof of its error rate",
    operands: 1,
    flags: [
      "max-error",
      "confidence",
      "questions",
      "data",
      "guidance",
      "node",
      "question",
      "since",
      "until",
      "count-repeats",
      "report",
      "save",
      "certificates",
      "concurrency",
      ...learnedFlags
    ],
    load: () => import("./commands/certify.ts")
  },
  whatif: {
    forms: ["APP [--set NODE.THRESHOLD=X]", "APP --sweep NODE.THRESHOLD", "APP --ask missing|all [--node NAME]"],
    summary: "Take the stored runs through today's code, and report which would go otherwise",
    operands: 1,
    flags: ["set", "sweep", "run", "since", "limit", "ask", "node", "guidance", ...learnedFlags],
    load: () => import("./commands/whatif.ts")
  },
  check: {
    forms: ["APP", "APP --node NAME --data ROWS", "--questions Q [--data ROWS]"],
    summary: "Fail on a stale certificate or drift, and warn of weak questions and nodes",
    operands: 1,
    flags: ["questions", "guidance", "certificates", "node", "data", "since", "strict", "concurrency", ...learnedFlags],
    load: () => import("./commands/check.ts")
  },
  serve: {
    forms: ["[APP] [--port N]", "APP --cluster --db postgres://..."],
    summary: "Serve the HTTP API, the System One endpoint and the console",
    operands: 1,
    flags: ["host", "port", "cluster", "cluster-host", "cluster-port", ...learnedFlags],
    load: () => import("./commands/serve.ts")
  },
  doctor: {
    forms: [""],
    summary: "Check that the model works, and how fast",
    operands: 0,
    flags: [],
    load: () => import("./commands/doctor.ts")
  }
}
