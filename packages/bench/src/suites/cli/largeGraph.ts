const names = Array.from({ length: 100 }, (_, index) => `n${index}`)
const after = (index: number, steps: number): string => names[(index + steps) % names.length]!
const fields = names.slice(0, 20)

/** The source of a graph of 100 decisions, with 20 fields of state. */
export const largeGraph: string = `
    import { choice, Graph, match } from "decigraph"
    import * as Schema from "effect/Schema"
    const Large = Graph.define("large", {
      state: Schema.Struct({ ${fields.map((field) => `${field}: Schema.Int`).join()} }),
      initial: { ${fields.map((field) => `${field}: 0`).join()} },
      start: "n0",
      nodes: { ${names.map((name, i) => `${name}: { to: ["${after(i, 1)}", "${after(i, 7)}"] }`).join()} }
    })
    export default Large.build({ ${
      names.map((name, i) => `
      ${name}: Large.decision("${name}", {
        questions: { way: choice("Which way?", { near${i}: null, far: null }) },
        facts: { schema: Schema.Struct({ message: Schema.String }), select: ({ message }) => ({ message }) },
        thresholds: { way: 0.8 },
        handle: ({ answers, thresholds, go, ask }) => match(answers.way, {
          atLeast: thresholds.way,
          cases: { near${i}: () => go("${after(i, 1)}").set({ n1: 1 }), far: () => go("${after(i, 7)}") },
          unsure: () => ask("${after(i, 1)}", "Which?")
        }),
        fallback: ({ finish }) => finish()
      })`).join()
    } })`
