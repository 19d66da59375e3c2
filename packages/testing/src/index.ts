export * from "./Harness.ts"
export * from "./Recording.ts"
export * from "./Scripted.ts"
export * from "./ScriptedGenerator.ts"
