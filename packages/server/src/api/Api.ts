import { SystemOne } from "decigraph/models"
import * as HttpApi from "effect/http-api/HttpApi"
import * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Record from "effect/Record"
import * as Schema from "effect/Schema"
import { Access, OpenTo } from "./Access.ts"
import { insights } from "./insights.ts"
import { ledger } from "./ledger.ts"
import { runs } from "./runs.ts"
import { turns } from "./turns.ts"

const { get, post } = HttpApiEndpoint
const { Summary } = OpenApi

const Model = Schema.Struct({ name: Schema.String, description: Schema.String, release_date: Schema.String })
const Health = Schema.Struct({ ok: Schema.Boolean, needsKey: Schema.Boolean, graph: Schema.optional(Schema.String) })

const service = HttpApiGroup.make("service", { topLevel: true }).add(
  get("health", "/health", { success: Health })
    .annotate(Summary, "Say whether the server takes requests").annotate(OpenTo, "anyone"),
  post("systemOne", "/v1/systemone", { payload: SystemOne.Request, success: SystemOne.Response })
    .annotate(Summary, "Answer questions with the server's model"),
  get("models", "/v1/models", { success: Schema.Struct({ models: Schema.Array(Model) }) })
    .annotate(Summary, "Name the server's model")
)

const security = [{ bearer: [] }, { apiKey: [] }]

const withSecurity = (operations: object, path: string): object =>
  path === "/health" ? operations : Record.map(operations as Record<string, object>, (one) => ({ ...one, security }))

/** The whole HTTP API, from which the server, the OpenAPI document and the client are made. */
export const Api = HttpApi.make("decigraph")
  .add(service, turns, runs, ledger, insights)
  .middleware(Access)
  .annotateMerge(OpenApi.annotations({
    title: "decigraph",
    version: "1",
    transform: (document) => ({
      ...document,
      paths: Record.map(document.paths as OpenApi.OpenAPISpec["paths"], withSecurity),
      components: {
        ...document.components,
        securitySchemes: {
          bearer: { type: "http", scheme: "bearer" },
          apiKey: { type: "apiKey", in: "header", name: "X-API-Key" }
        }
      }
    })
  }))
