import { among, generateValue, match } from "decigraph"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { openLibrary } from "../library.ts"
import { exchange, readPrompt, readRows } from "../prompts.ts"
import { nothing, Writer } from "../shape.ts"
import { type Chosen, describeSteps, faultOfSteps, justTheNews, Steps } from "../workflow.ts"

const announce = ({ name, origin, steps }: Chosen): string => `Workflow: ${name} (${origin}): ${describeSteps(steps)}`

export const browse = Writer.action("browse", {
  readOnly: true,
  run: () => openLibrary,
  handle: ({ finish, go, result: library, state: { wanted } }) => {
    if (wanted === null) return go("pick", library)
    const workflow = library.find(({ name }) => name === wanted)
    if (workflow) return go("draft", workflow).set({ workflow }).say(announce(workflow))
    const names = library.map(({ name }) => name).join(", ")
    return finish(nothing).say(`There is no workflow "${wanted}". The library has: ${names}.`)
  }
})

/** The automatic mode: the judge picks a workflow by its tags, or says that none fits. */
export const pick = Writer.decision("pick", {
  questions: ({ input: library }) => ({
    workflow: among("What kind of message does the brief ask for?", library, ({ tags }) => tags.join(", "), {
      none: "Another kind of message"
    })
  }),
  facts: { schema: Schema.Struct({ brief: Schema.String }), select: ({ message }) => ({ brief: message }) },
  thresholds: { workflow: 0.6 },
  handle: ({ answers, go, thresholds }) =>
    match(answers.workflow, {
      atLeast: thresholds.workflow,
      cases: {
        item: (workflow) => go("draft", workflow).set({ workflow }).say(announce(workflow)),
        none: () => go("compose")
      },
      unsure: () => go("compose")
    }),
  fallback: ({ go }) => go("compose")
})

const system = readPrompt("compose.md")

const Plan = Schema.Struct({ steps: Steps.check(Schema.makeFilter(faultOfSteps)) })

const promptFor = (kind: string): string => `Plan this kind of message: ${kind}`

const samples = readRows("compose.jsonl", Schema.Struct({ kind: Schema.String, ...Plan.fields }))
  .flatMap(({ kind, ...plan }) => exchange(promptFor(kind), JSON.stringify(plan)))

/** The writer composes a workflow as data. It is never code, and nothing of it runs unless it passes its schema. */
export const compose = Writer.action("compose", {
  readOnly: true,
  run: ({ seed, state }) =>
    generateValue({
      system,
      messages: samples,
      prompt: promptFor(state.fields!.kind),
      schema: Plan,
      maxTokens: 200,
      temperature: 0.3,
      seed: seed >>> 2
    }).pipe(Effect.map(({ value }) => value.steps)),
  handle: ({ go, result: steps, state }) => {
    const { kind, topic } = state.fields!
    // A kind has one workflow, so the library stays small, and a new one is the next version of the old.
    const workflow: Chosen = { name: kind, tags: [kind === "other" ? topic : kind], steps, origin: "composed" }
    return go("draft", workflow).set({ workflow }).say(announce(workflow))
  },
  onFailure: ({ error, go }) =>
    go("draft", justTheNews).set({ workflow: justTheNews })
      .say(`No workflow was composed. ${error.message}\n${announce(justTheNews)}`)
})
