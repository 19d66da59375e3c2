export * from "./Metrics.ts"
export * as Head from "./fit/Head.ts"
export { dot, softmax } from "./fit/vectors.ts"
