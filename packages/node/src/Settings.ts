/** Which models and which store to use. Each setting falls back to its environment variable. */
export interface Settings {
  /** `local`, `local:SOURCE`, `gguf:SOURCE` or `PROVIDER:NAME`. Default: `DECIGRAPH_MODEL`, then `local`. */
  readonly model?: string | undefined
  /** Where the remote model is, in place of its provider's own address. Default: `DECIGRAPH_BASE_URL`. */
  readonly baseUrl?: string | undefined
  /** What writes text: `local`, `gguf:SOURCE` or `PRESET:NAME`. Default: `DECIGRAPH_GENERATOR`, then `local`. */
  readonly generator?: string | undefined
  /** A SQLite file or a `postgres://` URL. Default: `DECIGRAPH_DB`, then memory. */
  readonly db?: string | undefined
  /** A file from `decigraph learn`, to answer in front of the model. Default: `DECIGRAPH_LEARNED`, then none. */
  readonly learned?: string | undefined
  /** The top probability below which the learned file hands a row on to the model. Default: the fitted one. */
  readonly handOnBelow?: number | undefined
}

/** Settings with the environment and the defaults filled in. */
export interface ResolvedSettings extends Settings {
  readonly model: string
}

const setting = (given: string | undefined, variable: string): string | undefined =>
  given?.trim() || process.env[variable]?.trim() || undefined

/** Fills in what is not given. A blank value counts as not given. */
export const resolveSettings = (settings: Settings = {}): ResolvedSettings => ({
  model: setting(settings.model, "DECIGRAPH_MODEL") ?? "local",
  baseUrl: setting(settings.baseUrl, "DECIGRAPH_BASE_URL"),
  generator: setting(settings.generator, "DECIGRAPH_GENERATOR"),
  db: setting(settings.db, "DECIGRAPH_DB"),
  learned: setting(settings.learned, "DECIGRAPH_LEARNED"),
  handOnBelow: settings.handOnBelow
})
