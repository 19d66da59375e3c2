import type { Answer, Ledger, Question } from "decigraph"
import type { VNode } from "preact"
import { useState } from "preact/hooks"
import { optionsOf, own } from "../lib/decisions.ts"
import { asText, count, probability } from "../lib/format.ts"
import { Badge } from "./controls.tsx"
import { Folded, Value } from "./Value.tsx"

const barsAtFirst = 4
/** Facts up to this many characters are shown without being asked for. */
const shortFacts = 200

const Bars = (
  { answer, decision, name, question }: { decision: Ledger.Decision; name: string; question: Question; answer: Answer }
): VNode => {
  const [showsAll, setShowsAll] = useState(false)
  const options = optionsOf(question, answer).toSorted((a, b) => b.probability - a.probability)
  const threshold = own(decision.thresholds, name)
  const gate = own(decision.gates, name)
  const given = decision.labels.findLast((label) => label.question === name)
  const labelled = options.find(({ label }) => label === given?.label)
  return (
    <div class={`question ${gate ?? ""}`} role="group" aria-label={name}>
      <div class="row">
        <b class="mono">{name}</b>
        {gate === "unsure" && <Badge tone="warn">unsure</Badge>}
        {labelled && <Badge tone={labelled === options[0] ? "good" : "bad"}>labelled {labelled.name}</Badge>}
        {threshold !== undefined && <small class="end">needs {threshold}</small>}
      </div>
      {question.instructions && <p class="quiet">{asText(question.instructions)}</p>}
      {options.slice(0, showsAll ? undefined : barsAtFirst).map((option, rank) => (
        <div key={option.label} class={rank === 0 ? "bar top" : "bar"} title={option.description || option.name}>
          <span>{option.name}</span>
          <div role="meter" aria-label={option.name} aria-valuemax={1} aria-valuenow={option.probability}>
            <i style={{ width: `${option.probability * 100}%` }} />
            {threshold !== undefined && <u style={{ left: `${Math.min(threshold, 1) * 100}%` }} />}
          </div>
          <span>{probability(option.probability, threshold)}</span>
        </div>
      ))}
      {options.length > barsAtFirst && (
        <button class="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer" : `${options.length - barsAtFirst} more`}
        </button>
      )}
    </div>
  )
}

/** One call to a model: each answer's probabilities against its threshold, and the facts that the model saw. */
export const DecisionCard = ({ decision }: { decision: Ledger.Decision }): VNode => {
  const { answers = {}, error, facts, fellBack, flag, guidance, model, ms, questions, thresholds = {}, type } = decision
  const otherThresholds = Object.entries(thresholds).filter(([name]) => own(questions, name) === undefined)
  return (
    <div class="card decision">
      {error !== undefined && (
        <p class="text">
          <Badge tone="bad">no answer</Badge> {error}
        </p>
      )}
      {asText(facts).length <= shortFacts
        ? facts !== undefined && (
          <div class="inset facts">
            <Value of={facts} />
          </div>
        )
        : <Folded name="Facts" of={facts} />}
      <div class="questions">
        {Object.entries(answers).map(([name, answer]) => (
          <Bars key={name} decision={decision} name={name} question={questions![name]!} answer={answer} />
        ))}
      </div>
      {type === "generation" && error === undefined && <p class="quiet">The model wrote text.</p>}
      {flag && <Folded name="Confidence flag" of={flag} isOpen />}
      <footer>
        {guidance && <Folded name="Guidance" of={guidance} />}
        {otherThresholds.length > 0 && <Folded name="Other thresholds" of={Object.fromEntries(otherThresholds)} />}
        <small class="end">
          {fellBack && <Badge tone="bad">fell back</Badge>} {model} · {count(Math.round(ms))} ms
        </small>
      </footer>
    </div>
  )
}
