import * as Stream from "effect/Stream"

/**
 * Streams an async iterable. An iterator that waits for input cannot be closed until some comes, so closing it is not
 * waited for: otherwise Ctrl-C would hang on a quiet pipe.
 */
export const pulled = <A, E>(open: () => AsyncIterable<A>, onError: (cause: unknown) => E): Stream.Stream<A, E> =>
  Stream.fromAsyncIterable({
    [Symbol.asyncIterator]: (): AsyncIterator<A> => {
      const iterator = open()[Symbol.asyncIterator]()
      return {
        next: () => iterator.next(),
        return: async () => {
          iterator.return?.().catch(() => {})
          return { done: true, value: undefined }
        }
      }
    }
  }, onError)
