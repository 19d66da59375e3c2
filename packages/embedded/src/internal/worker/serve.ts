import { parentPort } from "node:worker_threads"

/** What a worker can be asked: functions of one argument, which may report how far they have come. */
export type Methods = Record<string, (argument: never, report: (done: number, total: number) => void) => unknown>

/** A message to a worker. */
export interface Call {
  readonly method: string
  readonly argument: unknown
}

/** A message from a worker. Each call ends with one result or one failure. */
export type Reply =
  | { readonly kind: "progress"; readonly done: number; readonly total: number }
  | { readonly kind: "result"; readonly value: unknown }
  | { readonly kind: "failure"; readonly message: string; readonly isTooLong: boolean }

/** Thrown for text past a model's limit. */
export class TooLong extends Error {}

/** Answers the parent thread's calls. */
export const serve = (methods: Methods): void => {
  const reply = (message: Reply): void => parentPort!.postMessage(message)
  parentPort!.on("message", async ({ argument, method }: Call) => {
    try {
      const value = await methods[method]!(argument as never, (done, total) => reply({ kind: "progress", done, total }))
      reply({ kind: "result", value })
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error)
      reply({ kind: "failure", message, isTooLong: error instanceof TooLong })
    }
  })
}
