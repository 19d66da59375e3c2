// What stands in for content that is on its way, absent or broken.
import type { ComponentChildren, VNode } from "preact"
import type { Resource } from "../lib/requests.ts"

/** A failure's cause, if there is one, with a way to try again. */
export const Failure = ({ error, retry }: { error: Error | undefined; retry?: () => void }): VNode | null =>
  error === undefined ? null : (
    <div class="failure" role="alert">
      <span>{error.message}</span>
      {retry && <button type="button" onClick={retry}>Try again</button>}
    </div>
  )

/** Says that there is nothing here, and how to change that. */
export const Empty = ({ children, title }: { title: string; children?: ComponentChildren }): VNode => (
  <div class="empty">
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
)

/** The outline of content that is on its way. */
export const Loading = (): VNode =>
  <div class="loading" role="status" aria-label="Loading">
    <i />
    <i />
    <i />
  </div>

/** Shows a resource once it has come. */
export const Loaded = <A,>({ children, from }: { from: Resource<A>; children: (value: A) => VNode }): VNode => {
  if (from.error !== undefined) return <Failure error={from.error} retry={from.reload} />
  return from.value === undefined ? <Loading /> : children(from.value)
}
