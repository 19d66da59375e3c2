export * as Embedded from "./Embedded.ts"
export * as Gguf from "./gguf/Gguf.ts"
export { cacheFolder } from "./internal/cache.ts"
