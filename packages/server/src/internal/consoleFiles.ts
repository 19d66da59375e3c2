import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import * as HttpServerResponse from "effect/http/HttpServerResponse"

const served = [
  { path: "/", name: "index.html", type: "text/html" },
  { path: "/console.js", name: "console.js", type: "text/javascript" },
  { path: "/styles.css", name: "styles.css", type: "text/css" },
  { path: "/icon.svg", name: "icon.svg", type: "image/svg+xml" }
] as const

/** Serves the console at `/`. Its files hold no data, so they need no key. They are loaded on the first visit. */
export const consoleFiles = HttpRouter.use(Effect.fnUntraced(function*(router) {
  // A visitor who leaves during the load must not leave an interruption in the cache.
  const files = Effect.uninterruptible(
    yield* Effect.cached(Effect.promise(() => import("decigraph/console").then((page) => page.consoleFiles())))
  )
  for (const { name, path, type } of served) {
    const contentType = `${type}; charset=utf-8`
    yield* router.add("GET", path, Effect.map(files, (texts) => HttpServerResponse.text(texts[name]!, { contentType })))
  }
}))
