import { Hotel } from "../shape.ts"

/** Keeps the date that the run was started with, if any. */
export const start = Hotel.step("start", ({ go, input }) => go("listen").set({ fixedToday: input?.today ?? null }))
