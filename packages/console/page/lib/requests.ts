// Hooks that hold the state of a request.
import { useEffect, useRef, useState } from "preact/hooks"
import { get } from "./api.ts"

/** What has come of a read so far. With neither a value nor an error, it is on its way. */
export interface Resource<A> {
  readonly value?: A | undefined
  readonly error?: Error | undefined
  /** Reads again. The present value stays in view meanwhile. */
  readonly reload: () => void
}

/** Reads a path, and again when it changes. It must first have stayed the same for `delay` milliseconds. */
export const useResource = <A>(path: string | undefined, delay = 0): Resource<A> => {
  const [result, setResult] = useState<{ path?: string; value?: A; error?: Error }>({})
  const [round, setRound] = useState(0)
  useEffect(() => {
    if (path === undefined) return undefined
    const controller = new AbortController()
    const { signal } = controller
    const timer = setTimeout(() => {
      get<A>(path, signal).then(
        (value) => signal.aborted || setResult({ path, value }),
        (error: Error) => signal.aborted || setResult({ path, error })
      )
    }, delay)
    return () => {
      clearTimeout(timer)
      controller.abort()
    }
  }, [path, round])
  const reload = (): void => {
    setResult((last) => last.error ? {} : last)
    setRound((count) => count + 1)
  }
  return result.path === path ? { value: result.value, error: result.error, reload } : { reload }
}

/** Something that the user sets off. */
export interface Action {
  readonly isBusy: boolean
  readonly error: Error | undefined
  /** Does nothing while another task is under way, so a double press acts once. */
  readonly run: (task: () => Promise<unknown>) => void
}

/** Runs one task at a time, and keeps its failure. */
export const useAction = (): Action => {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false })
  const isRunning = useRef(false)
  const end = (failure: { error?: Error }): void => {
    isRunning.current = false
    setState({ isBusy: false, ...failure })
  }
  const run: Action["run"] = (task) => {
    if (isRunning.current) return
    isRunning.current = true
    setState({ isBusy: true })
    task().then(() => end({}), (error: Error) => end({ error }))
  }
  return { isBusy: state.isBusy, error: state.error, run }
}
