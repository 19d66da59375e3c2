/** Something that `decigraph check` has to say. Only an error fails the check. */
export interface Finding {
  readonly severity: "error" | "warning" | "note"
  /** The kind of finding, such as `stale` or `no-escape`. */
  readonly rule: string
  /** A path through subgraphs. */
  readonly node?: string | undefined
  readonly question?: string | undefined
  /** What is wrong, and what to do about it. */
  readonly message: string
}
