import { lapse, propose, requote, review } from "./nodes/approval.ts"
import { book } from "./nodes/book.ts"
import { listen } from "./nodes/listen.ts"
import { lookups } from "./nodes/lookups.ts"
import { plan } from "./nodes/plan.ts"
import { priority } from "./nodes/priority.ts"
import { search } from "./nodes/search.ts"
import { Travel } from "./shape.ts"

/** The travel desk, ready to run. */
export const travel = Travel.build({ listen, lookups, priority, search, plan, propose, review, requote, book, lapse })
