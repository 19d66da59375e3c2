/** What a server takes. Past one of these, a request is refused at once. */
export interface Limits {
  /** The bytes of a body, as sent and after decompression: 413. */
  readonly bodyBytes: number
  /** How deep a body's objects and lists may nest: 400. */
  readonly depth: number
  /** The questions of one System One request: 400. */
  readonly questions: number
  /** The turns that are running or in line, in all and for one run: 429. */
  readonly turns: number
  readonly turnsPerRun: number
  /** The System One requests that are running or in line: 429. */
  readonly evaluations: number
  /** The requests that read many runs, such as for totals: 429. */
  readonly scans: number
}

/** The limits that hold unless a server is given others. */
export const defaultLimits: Limits = {
  bodyBytes: 2 ** 20,
  depth: 64,
  questions: 256,
  turns: 2048,
  turnsPerRun: 32,
  evaluations: 128,
  scans: 16
}
