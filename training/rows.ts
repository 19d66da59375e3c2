import type { JsonObject } from "decigraph"
import { readdirSync, readFileSync } from "node:fs"
import { basename, join } from "node:path"

interface Wordings {
  readonly ask: ReadonlyArray<string>
  /** Two versions of guidance that decides. Each of the question's answers is then a pair. */
  readonly policies?: ReadonlyArray<string>
}

/** A noul in several wordings. `opposite` ones have the reverse answer; a `vague` one needs the criteria. */
export interface NoulTask extends Wordings {
  readonly type: "noul"
  readonly opposite?: ReadonlyArray<string>
  readonly vague?: string
  readonly true?: string
  readonly false?: string
}

export interface ChoiceTask extends Wordings {
  readonly type: "choice"
  readonly labels: { readonly [label: string]: string | null }
}

export interface ScoreTask extends Wordings {
  readonly type: "score"
  readonly levels: ReadonlyArray<string>
}

export type Task = NoulTask | ChoiceTask | ScoreTask

/** `"?"` where the facts cannot answer, and null where a row has no label. */
export type Label = boolean | number | string | null

export type Row = readonly [facts: JsonObject, ...labels: Array<Label | ReadonlyArray<Label>>]

/** Questions on one topic, and rows that answer them all. Neighbouring rows are often minimal pairs. */
export interface Family {
  /** The name of the file that it is from. */
  readonly kind: string
  /** Guidance that changes no answer. */
  readonly context?: string
  readonly questions: ReadonlyArray<Task>
  readonly rows: ReadonlyArray<Row>
}

/** Every family in `rows/`, in a fixed order. */
export const readFamilies = (): ReadonlyArray<Family> => {
  const folder = join(import.meta.dirname, "rows")
  return readdirSync(folder).filter((file) => file.endsWith(".jsonl")).sort().flatMap((file) =>
    readFileSync(join(folder, file), "utf8").trim().split("\n")
      .map((line): Family => ({ ...JSON.parse(line) as Family, kind: basename(file, ".jsonl") }))
  )
}
