import { analyse, extract, listen } from "./nodes/analyse.ts"
import { browse, compose, pick } from "./nodes/plan.ts"
import { draft, learn } from "./nodes/write.ts"
import { Writer } from "./shape.ts"

/** The writer, ready to run. A run takes one brief. */
export const writer = Writer.build({ listen, extract, analyse, browse, pick, compose, draft, learn })
