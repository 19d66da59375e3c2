import { book } from "./nodes/book.ts"
import { collect } from "./nodes/collect.ts"
import { confirm } from "./nodes/confirm.ts"
import { interpret } from "./nodes/interpret.ts"
import { judge } from "./nodes/judge.ts"
import { listen } from "./nodes/listen.ts"
import { present } from "./nodes/present.ts"
import { prompt } from "./nodes/prompt.ts"
import { proofread } from "./nodes/proofread.ts"
import { propose } from "./nodes/propose.ts"
import { ready } from "./nodes/ready.ts"
import { reread } from "./nodes/reread.ts"
import { respond } from "./nodes/respond.ts"
import { review } from "./nodes/review.ts"
import { route } from "./nodes/route.ts"
import { search } from "./nodes/search.ts"
import { skim } from "./nodes/skim.ts"
import { start } from "./nodes/start.ts"
import { write } from "./nodes/write.ts"
import { Hotel } from "./shape.ts"

/** The hotel conversation, ready to run. */
export const hotel = Hotel.build({
  start,
  listen,
  route,
  collect,
  skim,
  interpret,
  respond,
  prompt,
  ready,
  judge,
  search,
  write,
  proofread,
  review,
  present,
  propose,
  confirm,
  reread,
  book
})
