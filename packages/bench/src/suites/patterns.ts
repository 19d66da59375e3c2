import * as Effect from "effect/Effect"
import type { Suite } from "../suite.ts"
import { benchBisect } from "./patterns/bisect.ts"
import { benchCascade } from "./patterns/cascade.ts"
import { benchDescend } from "./patterns/descend.ts"
import { benchVerifyRepair } from "./patterns/verifyRepair.ts"

/** Each pattern beside the plain way to do its job. */
const suite: Suite = (bench) =>
  Effect.forEach([benchDescend, benchBisect, benchVerifyRepair, benchCascade], (part) => part(bench), { discard: true })

export default suite
