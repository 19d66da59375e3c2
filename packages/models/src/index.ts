export * as ChatReadout from "./ChatReadout.ts"
export * as SystemOne from "./SystemOne.ts"
