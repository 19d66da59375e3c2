export * as Embedded from "./Embedded.ts"
export { cacheFolder } from "./internal/cache.ts"
export * as Gguf from "./gguf/Gguf.ts"
