// All that says what is in view is in the address, after the `#`, so any view can be shared as a link.
import type { Ledger } from "decigraph"
import { useLayoutEffect, useState } from "preact/hooks"
import { type Query, withQuery } from "./api.ts"

/** A view and its settings, from an address such as `#/run?id=7`. */
export interface Route {
  readonly view: string
  readonly params: Readonly<Partial<Record<string, string>>>
}

const currentRoute = (): Route => {
  const [, view = "", query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? []
  return { view, params: Object.fromEntries(new URLSearchParams(query)) }
}

/** The address of a view. */
export const linkTo = (view: string, params?: Query): string => withQuery(`#/${view}`, params)

/** The address of a decision within its run. */
export const linkToDecision = ({ run, step }: Pick<Ledger.Decision, "run" | "step">): string =>
  linkTo("run", { id: run, step })

/** Goes to an address. */
export const navigate = (link: string): void => location.assign(link)

/** Changes some settings of the present view. */
export const adjust = (params: Query): void => {
  const route = currentRoute()
  location.replace(linkTo(route.view, { ...route.params, ...params }))
}

/** The present route. */
export const useRoute = (): Route => {
  const [route, setRoute] = useState(currentRoute)
  useLayoutEffect(() => {
    const update = (): void => setRoute(currentRoute())
    addEventListener("hashchange", update)
    return () => removeEventListener("hashchange", update)
  }, [])
  return route
}
