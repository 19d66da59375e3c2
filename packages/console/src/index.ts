// The build replaces this module's output with the finished files (tools/build.js), so only a checkout bundles.
import { build } from "esbuild"
import { basename } from "node:path"
import { fileURLToPath } from "node:url"

const page = fileURLToPath(new URL("packages/console/page", import.meta.resolve("decigraph/package.json")))

const credits = "/*! Includes Preact (Jason Miller), dagre and graphlib (Chris Pettitt) and eventsource-parser " +
  "(Espen Hovlandsdal), each under the MIT licence. */"

/** The text of each of the web console's files, by name. `decigraph/server` serves them. */
export const consoleFiles = async (): Promise<Readonly<Record<string, string>>> => {
  const { outputFiles } = await build({
    absWorkingDir: page,
    entryPoints: { index: "index.html", icon: "icon.svg", console: "main.tsx", styles: "styles/index.css" },
    loader: { ".html": "copy", ".svg": "copy" },
    banner: { js: credits },
    outdir: "out",
    format: "esm",
    bundle: true,
    minify: true,
    write: false
  })
  return Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]))
}
