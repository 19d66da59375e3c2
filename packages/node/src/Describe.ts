import { type Answer, ranked } from "decigraph"

const labelsShown = 3

/** An answer in a few words, such as `refund 0.91, other 0.07` or `yes 0.83`. */
export const describeAnswer = (answer: Answer): string => {
  switch (answer.type) {
    case "noul":
      return answer.noul > 0.5 ? `yes ${answer.noul.toFixed(2)}` : `no ${(1 - answer.noul).toFixed(2)}`
    case "score":
      return `level ${answer.level} ${answer.probabilities[answer.level]!.toFixed(2)}, mean ${answer.score.toFixed(2)}`
    case "choice":
      return ranked(answer).slice(0, labelsShown)
        .filter((label, place) => place === 0 || answer.probabilities[label]! >= 0.005)
        .map((label) => `${label} ${answer.probabilities[label]!.toFixed(2)}`)
        .join(", ")
  }
}

/** Named answers on one line. */
export const describeAnswers = (answers: { readonly [name: string]: Answer }): string =>
  Object.entries(answers).map(([name, answer]) => `${name}: ${describeAnswer(answer)}`).join(" | ")
