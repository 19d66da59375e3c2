// Refuses an old Node at import, where it would otherwise fail later with "... is not a function". The package declares
// no side effects, so a bundle for another runtime leaves this out. The command has its own check, in cli/src/bin.ts.
const { bun, deno, node } = globalThis.process?.versions ?? {}

if (node !== undefined && (bun ?? deno) === undefined && Number.parseInt(node) < 22) {
  throw new Error(`decigraph needs Node 22.19 or newer, and this is Node ${node}.`)
}
