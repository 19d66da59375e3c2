import { facts, intent, listen, mood, signals } from "./nodes/judge.ts"
import { advance, credit, lookUp, prepare } from "./nodes/plan.ts"
import { deliver, measure, write } from "./nodes/reply.ts"
import { Persona } from "./shape.ts"

export const nodes = { listen, mood, intent, facts, signals, advance, lookUp, credit, prepare, write, measure, deliver }

export const conversation = Persona.build(nodes)
