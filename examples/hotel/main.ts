import { chat, layer, runMain } from "decigraph/node"
import * as Effect from "effect/Effect"
import app from "./app.ts"

runMain(Effect.provide(chat(app), layer()))
