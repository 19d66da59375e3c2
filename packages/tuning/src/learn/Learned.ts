export { faultFor, type File, parse, type Summary, wasFittedOn } from "./file.ts"
export { fit, type FitOptions } from "./fit.ts"
export { keyOf, type Row, seenOf } from "./rows.ts"
export { layer, wrap, type WrapOptions } from "./wrap.ts"
