export * from "./Files.ts"
export * from "./InputError.ts"
