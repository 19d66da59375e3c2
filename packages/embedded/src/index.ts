export * as Embedded from "./Embedded.ts"
export { cacheFolder } from "./internal/cache.ts"
