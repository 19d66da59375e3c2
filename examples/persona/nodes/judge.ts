// The four judgements of a message. One that fails leaves its field as `listen` set it, and the turn goes on.
import { choice, evaluate, isSure, type JsonObject, noul, score } from "decigraph"
import { readExamples, readGuidance } from "decigraph/node"
import { rubric } from "decigraph/patterns"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { earlierFacts } from "../context.ts"
import { Persona } from "../shape.ts"
import { type Fact, movingAverage, newTurn, Topic } from "../state.ts"
import { clausesOf } from "../text.ts"

const prompt = (file: string): URL => new URL(`../../../prompts/persona/${file}`, import.meta.url)

/** Each file has over 200 rows. With fewer, the embedded model reads a sample for every question, which is slow. */
const teaching = (guidance: string, rows: string): { guidance: string; examples: ReadonlyArray<JsonObject> } => ({
  guidance: readGuidance(prompt(guidance)),
  examples: readExamples(prompt(rows))
})

const messageAlone = {
  schema: Schema.Struct({ message: Schema.String }),
  select: ({ message }: { readonly message: string }) => ({ message })
}

const maxMessageLength = 600

export const listen = Persona.step("listen", ({ ask, go, message }) => {
  if (message.trim() === "") return ask("listen", "How is your plant doing?")
  return message.length > maxMessageLength
    ? ask("listen", `That is a lot at once. Could you say it in ${maxMessageLength} characters or fewer?`)
    : go("mood").set(newTurn)
})

export const mood = Persona.decision("mood", {
  questions: {
    emotion: choice("How does the writer feel?", {
      calm: "Calm or neutral",
      happy: "Pleased or excited",
      worried: "Worried or afraid",
      annoyed: "Annoyed or angry"
    }),
    style: choice("How is the message written?", {
      terse: "In a few clipped words",
      casual: "In everyday language",
      formal: "In formal language"
    })
  },
  ...teaching("mood.md", "messages.jsonl"),
  facts: messageAlone,
  thresholds: { emotion: 0.5, style: 0.5 },
  handle: ({ answers: { emotion, style }, go, thresholds }) =>
    go("intent").set({
      emotion: isSure(emotion, thresholds.emotion) ? emotion.choice : null,
      style: isSure(style, thresholds.style) ? style.choice : null
    }),
  fallback: ({ go }) => go("facts")
})

export const intent = Persona.decision("intent", {
  questions: {
    intent: choice("What does the message do?", {
      greet: "Says hello",
      problem: "Reports trouble with a plant, or asks for advice on one",
      inform: "Gives details of the plant or its care",
      explain: "Asks what something means",
      solved: "Says that the trouble is over",
      other: "Is not about plants"
    })
  },
  ...teaching("intent.md", "messages.jsonl"),
  facts: {
    schema: Schema.Struct({ message: Schema.String, emotion: Schema.String, style: Schema.String }),
    select: ({ message, state }) => ({ message, emotion: state.emotion ?? "unclear", style: state.style ?? "unclear" })
  },
  thresholds: { intent: 0.5 },
  handle: ({ answers: { intent }, go, thresholds }) => {
    const { other, problem, solved } = intent.probabilities
    return go("facts").set({
      intent: isSure(intent, thresholds.intent) ? intent.choice : null,
      intentEvidence: { contact: 1 - other, resolution: solved, problem }
    })
  },
  fallback: ({ go }) => go("facts")
})

const factRequest = {
  questions: {
    name: noul("Does the writer give their own name?"),
    plant: noul("Does the text name a kind of plant?"),
    symptom: noul("Does the text describe something wrong with a plant?"),
    light: noul("Does the text say where a plant stands, or what light it gets?"),
    watering: noul("Does the text say how a plant is watered?")
  },
  ...teaching("facts.md", "facts.jsonl")
}

/** Code cuts the message into clauses, and the model says what each states. A topic's newer fact replaces its older. */
export const facts = Persona.pattern("facts", {
  thresholds: { stated: 0.5 },
  run: ({ message }) =>
    Effect.forEach(
      clausesOf(message),
      (text) => Effect.map(evaluate({ ...factRequest, facts: text }), ({ answers }) => ({ text, answers }))
    ),
  handle: ({ go, result, state, thresholds }) => {
    const stated = Topic.literals.flatMap((topic): ReadonlyArray<Fact> => {
      const clauses = result.filter(({ answers }) => answers[topic].noul >= thresholds.stated)
      return clauses.length === 0 ? [] : [{ topic, text: clauses.map(({ text }) => text).join("; ") }]
    })
    return go("signals").set({ stated, facts: [...earlierFacts({ ...state, stated }), ...stated] })
  },
  fallback: ({ go }) => go("signals")
})

const implicit = rubric({
  dimensions: {
    frustration: { question: noul("Does the writer sound annoyed?") },
    trust: {
      question: choice("What does the writer show towards the adviser?", {
        doubts: "Doubt or blame",
        neither: "Neither doubt nor trust",
        relies: "Trust or thanks"
      }),
      values: { doubts: 0, neither: 0.5, relies: 1 }
    },
    confusion: { question: noul("Does the writer say that they do not understand?") },
    energy: { question: score("How lively is the message?", ["Flat or tired", "Ordinary", "Lively or heated"]) }
  }
})

export const signals = Persona.decision("signals", {
  questions: implicit.questions,
  ...teaching("signals.md", "messages.jsonl"),
  facts: messageAlone,
  handle: ({ answers, go, state }) => {
    const { merits } = implicit.grade(answers)
    return go("advance").set({ signals: merits, trust: movingAverage(state.trust, merits.trust) })
  },
  fallback: ({ go }) => go("advance")
})
