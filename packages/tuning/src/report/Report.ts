import type { Certification } from "../certify/Certify.ts"
import type { CoveragePoint, ReliabilityBin } from "./Charts.ts"
import { coverageSvg, reliabilitySvg } from "./svg.ts"
import { boundsTable, verdictOf } from "./wording.ts"

export * from "./Charts.ts"
export * from "./svg.ts"
export * from "./wording.ts"

/** All that is shown of one question. */
export interface Section {
  readonly name: string
  readonly certified: Certification
  readonly curve: ReadonlyArray<CoveragePoint>
  readonly reliability: ReadonlyArray<ReliabilityBin>
  /** What a reader should know of the sample, such as the rows that were kept out. */
  readonly notes: ReadonlyArray<string>
}

const escaped = (text: string): string => text.replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

const style = `:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
section { border-top: 1px solid #8884; margin-top: 2rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .25rem 1.5rem .25rem 0 }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 2rem; margin-top: 1.5rem }
figure { margin: 0 }
figcaption, footer { font-size: .875rem; opacity: .75 }
footer { margin-top: 2rem }`

const htmlOfSection = ({ certified, curve, name, notes, reliability }: Section): string => {
  const rows = boundsTable(name, certified).map((cells, index) => {
    const tag = index === 0 ? "th" : "td"
    return `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`
  })
  return `<section>
<h2>${escaped(name)}</h2>
<p>${escaped(verdictOf(name, certified))}</p>
<table>${rows.join("\n")}</table>
<ul>${notes.map((note) => `<li>${escaped(note)}</li>`).join("\n")}</ul>
<div class="charts">
<figure>${coverageSvg(curve, certified)}
<figcaption>The error seen at each threshold. The dashed line is the limit. A green point is the certified threshold,
which lies under the limit by as much as chance could hide.</figcaption></figure>
<figure>${reliabilitySvg(reliability)}
<figcaption>How often the model is right, with 95% intervals. Under the diagonal it is overconfident.</figcaption></figure>
</div>
</section>`
}

/** A whole page, with no script, that loads nothing. */
export const html = (title: string, sections: ReadonlyArray<Section>): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${style}</style>
<h1>${escaped(title)}</h1>
${sections.map(htmlOfSection).join("\n")}
<footer>A bound holds for cases that come from the same source as these rows, taking their labels as right.</footer>
</html>
`
