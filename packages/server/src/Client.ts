import * as Effect from "effect/Effect"
import * as HttpApiClient from "effect/http-api/HttpApiClient"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import * as HttpClient from "effect/http/HttpClient"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import { Api } from "./api/Api.ts"

/** A method for each route. A refusal fails with its `Problem`. */
export type Client = HttpApiClient.ForApi<typeof Api>

/** Makes a typed client for the server at `url`. `key` is the API key, the chat key or a run's token. */
export const makeClient = (url: string, { key }: { readonly key?: string | undefined } = {}): Effect.Effect<Client> =>
  HttpApiClient.make(Api, {
    baseUrl: url,
    transformClient: key === undefined ? undefined : HttpClient.mapRequest(HttpClientRequest.bearerToken(key))
  }).pipe(Effect.provide(FetchHttpClient.layer))
