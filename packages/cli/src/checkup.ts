import { choice, noul, type Question, score } from "decigraph"

/** A question that any working model gets right. */
export interface Check {
  readonly facts: string
  readonly question: Question<never>
  /** One of `labelsOf(question)`. */
  readonly expected: string
}

const topic = choice("What is the text about?", { cooking: null, football: null, weather: null, music: null })
const isAnimal = noul("Does the text mention an animal?")
const hasArrived = noul("Has the parcel arrived?")
const opinion = score("How does the reviewer feel about the product?", ["Negative", "Neutral", "Positive"])
const heat = score("How warm is it?", ["Freezing cold", "Mild", "Very hot"])

/**
 * Each question comes with facts that call for different answers, so a model that ignores the facts gets at most 5
 * right, and one that guesses reaches 11 about once in 13,000 tries.
 */
export const checks: ReadonlyArray<Check> = [
  { facts: "Fry the onions in butter, then add the rice and the stock.", question: topic, expected: "cooking" },
  { facts: "The striker scored twice and the goalkeeper saved a penalty.", question: topic, expected: "football" },
  { facts: "Expect heavy rain and strong winds until Thursday.", question: topic, expected: "weather" },
  { facts: "The orchestra played a symphony and two piano concertos.", question: topic, expected: "music" },
  { facts: "A dog was sleeping on the porch.", question: isAnimal, expected: "true" },
  { facts: "The invoice is due at the end of the month.", question: isAnimal, expected: "false" },
  { facts: "The parcel arrived this morning and I have opened it.", question: hasArrived, expected: "true" },
  { facts: "The parcel has not arrived. I am still waiting for it.", question: hasArrived, expected: "false" },
  { facts: "I love this kettle. It is the best I have ever owned!", question: opinion, expected: "2" },
  { facts: "I hate this kettle. It is terrible and broke on the first day.", question: opinion, expected: "0" },
  { facts: "It is a scorching day, and everyone is sweating in the heat.", question: heat, expected: "2" },
  { facts: "The lake is frozen solid, and we are shivering in the snow.", question: heat, expected: "0" }
]
