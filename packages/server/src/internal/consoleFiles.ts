import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import * as HttpStaticServer from "effect/http/HttpStaticServer"
import { fileURLToPath } from "node:url"

const root = fileURLToPath(new URL("packages/console/public", import.meta.resolve("decigraph/package.json")))

/** Serves the console at `/`. Its files hold no data, so they need no key. */
export const consoleFiles = HttpRouter.use((router) =>
  Effect.flatMap(HttpStaticServer.make({ root }), (files) => router.add("GET", "/*", files))
)
