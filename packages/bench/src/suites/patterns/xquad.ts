import type { Bench } from "../../suite.ts"

export interface XquadQuestion {
  readonly article: string
  readonly paragraph: number
  readonly passage: string
  readonly question: string
  readonly answer: string
}

export interface Article {
  readonly id: string
  readonly paragraphs: ReadonlyArray<string>
}

/** XQuAD without its last eight articles, on which the wording and the thresholds were chosen. */
export const reportedXquad = (
  bench: Bench
): { readonly articles: ReadonlyArray<Article>; readonly questions: ReadonlyArray<XquadQuestion> } => {
  const articles = bench.rows<Article>("xquad_en/articles.jsonl").slice(0, 40)
  const ids = new Set(articles.map(({ id }) => id))
  return {
    articles,
    questions: bench.rows<XquadQuestion>("xquad_en/questions.jsonl").filter((q) => ids.has(q.article))
  }
}
