import { type Graph, type NodeDefinition, type Question, type QuestionMap, textOf } from "decigraph"
import type { Finding } from "./Finding.ts"

// These look at English wording, so they warn and never fail a check.

const escapeLabel =
  /\b(others?|none|neither|nothing|unknown|unclear|unsure|unrelated|irrelevant|else|misc\w*|oos|na|n a|aside|off topic|out of scope|not (applicable|stated|mentioned|sure|found)|no match)\b/
const escapeDescription = /^neither\b|\b(anything|something|everything) else\b|\bnone of\b|\bany other\b/i
const negation = /\b(not|never|no(?! *[?.,:;]|$)|none|nothing|nobody|neither|cannot|without|unless)\b|n['’]t\b/i

/** Guidance longer than this, or with more lines of data, crowds out the facts. */
const mostGuidanceCharacters = 4000
const mostDataLines = 20
const dataLine = /^\s*(\|.*\||[[{](?!\{).*[\]}],?|"[^"]*"\s*:.*|([^,]{0,30},\S){3,}.*)\s*$/

const wordsOf = (label: string): string =>
  label.replaceAll(/(?<=[a-z])(?=[A-Z])/g, " ").replaceAll(/[^\p{L}\p{N}]+/gu, " ").toLowerCase()

const lintQuestion = (question: Question): Pick<Finding, "message" | "rule"> | undefined => {
  if (question.type === "choice") {
    const hasEscape = Object.entries(question.criteria)
      .some(([label, about]) => escapeLabel.test(wordsOf(label)) || escapeDescription.test(textOf(about)))
    return hasEscape ? undefined : {
      rule: "no-escape",
      message: `It has no escape label, so a case that fits none gets a wrong one. Add one such as "other".`
    }
  }
  const asked = (textOf(question.instructions) || textOf(question.type === "noul" ? question.criteria?.true : null))
    .replaceAll(/\bor not\b|\byes or no\b|"[^"]*"|“[^”]*”/gi, "")
  const word = question.type === "noul" ? negation.exec(asked)?.[0] : undefined
  return word === undefined ? undefined : {
    rule: "negative-noul",
    message: `It is worded in the negative ("${word}"), which models often read backwards. ` +
      "Ask the opposite, and turn the answer round in code."
  }
}

/** Warns of a choice with no escape label, a noul that is worded in the negative, and bulky guidance. */
export const lintQuestions = (questions: QuestionMap, guidance = ""): ReadonlyArray<Finding> => {
  const findings = Object.entries(questions).flatMap(([name, question]): Array<Finding> => {
    const found = lintQuestion(question)
    return found === undefined ? [] : [{ severity: "warning", question: name, ...found }]
  })
  const bulk = guidance.length > mostGuidanceCharacters
    ? `${guidance.length} characters`
    : guidance.split("\n").filter((line) => dataLine.test(line)).length > mostDataLines
    ? `over ${mostDataLines} lines of data`
    : undefined
  if (bulk === undefined) return findings
  const message = `Its guidance has ${bulk}, which are read on every call. ` +
    "Look data up in code, and put only what the case needs in the facts."
  return [...findings, { severity: "warning", rule: "bulky-guidance", message }]
}

const reachableIn = ({ definition: { nodes, start } }: Graph.Graph): ReadonlySet<string> => {
  const reached = new Set([start])
  for (const name of reached) {
    for (const next of [...nodes[name]!.to, ...nodes[name]!.alsoTo ?? []]) reached.add(next)
  }
  return reached
}

const lintNode = (node: NodeDefinition): ReadonlyArray<Finding> =>
  node.kind === "subgraph"
    ? lintGraph(node.graph)
    : node.kind === "decision"
    ? lintQuestions(typeof node.questions === "function" ? {} : node.questions, node.guidance)
    : []

/** Warns of nodes that no edge leads to, and lints each decision's fixed questions and guidance, in subgraphs too. */
export const lintGraph = (graph: Graph.Graph): ReadonlyArray<Finding> => {
  const reached = reachableIn(graph)
  const message = `No path from "${graph.definition.start}" leads to it. Add an edge, or remove the node.`
  return [...graph.nodes].flatMap(([name, node]): Array<Finding> => [
    ...reached.has(name) ? [] : [{ severity: "warning", rule: "unreachable", node: name, message } as const],
    ...lintNode(node).map((found) => ({ ...found, node: found.node === undefined ? name : `${name}/${found.node}` }))
  ])
}
