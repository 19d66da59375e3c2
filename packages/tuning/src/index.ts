export * from "./Metrics.ts"
export * as Head from "./fit/Head.ts"
