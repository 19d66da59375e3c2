// Keeps the pages of other sites out. They can make the user's browser send requests to any address, loopback too.
import type { HttpServerRequest } from "effect/http/HttpServerRequest"
import { isIPv4 } from "node:net"

/** Whether a name or an address can only mean this machine. */
export const isLoopback = (host: string): boolean =>
  ["localhost", "::1", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."))

/** A host without its port, in lower case. */
export const hostName = (host: string): string => host.toLowerCase().replace(/:\d+$/, "")

const isFromOwnPage = ({ headers, method }: HttpServerRequest, host: string): boolean => {
  const { origin, "sec-fetch-site": site } = headers
  // The browser's word holds behind a proxy that rewrites the Host.
  if (site === "same-origin" || site === "none") return true
  if (site === undefined) return origin === undefined || URL.parse(origin)?.host === host
  // A link to the console. The linking page cannot read what it opens.
  return method === "GET" && headers["sec-fetch-mode"] === "navigate" && headers["sec-fetch-dest"] === "document"
}

/**
 * Why a request may come from another site's page, if it may. A site can point its own name at this machine and so
 * pass for the same origin; without a key to stop it, `isAllowedHost` does.
 */
export const crossSiteFault = (
  request: HttpServerRequest,
  isAllowedHost: (name: string) => boolean
): string | undefined => {
  const host = (request.headers.host ?? URL.parse(request.originalUrl)?.host ?? "").toLowerCase()
  if (!isAllowedHost(hostName(host))) {
    return "Without a key, this server answers only to a loopback Host such as localhost. Set DECIGRAPH_API_KEY."
  }
  return isFromOwnPage(request, host) ? undefined : "A page of another origin may not call this server."
}

/** Sent with every response: no other site may frame or embed it, and the console can reach no other site. */
export const protectiveHeaders = {
  "content-security-policy":
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store"
}
