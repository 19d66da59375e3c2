import { drawTrace, policySchema, rules } from "decigraph/patterns"
import * as Schema from "effect/Schema"
import * as fc from "fast-check"
import { expect, it } from "vitest"

class Desk extends Schema.Class<Desk>("Desk")({ floor: Schema.Int }) {}

const terms = {
  fields: Schema.Struct({
    kind: Schema.Literals(["note", "ad"]),
    words: Schema.Int,
    title: Schema.String,
    author: Schema.Struct({ tags: Schema.Array(Schema.String), desk: Schema.optional(Desk) }),
    extra: Schema.Record(Schema.String, Schema.Json)
  }),
  scores: ["risk"],
  outcome: Schema.String
}
const fields = { kind: "ad", words: 10, title: "Spring sale", author: { tags: ["new"] }, extra: { a: { b: 1 } } }
const subject = { fields, scores: { risk: 0.5 } }
const only = (condition) => ({ branches: [{ name: "it", when: [condition], outcome: "yes" }], default: "no" })

it.each([
  ["kind", "==", "ad", "yes"],
  ["kind", "!=", "ad", "no"],
  ["words", "<", 10, "no"],
  ["words", "<=", 10, "yes"],
  ["words", ">", 9.5, "yes"],
  ["words", ">=", 11, "no"],
  ["kind", "in", ["note", "ad"], "yes"],
  ["words", "not in", [10], "no"],
  ["title", "contains", "sale", "yes"],
  ["author.tags", "contains", "new", "yes"],
  ["author.tags", "contains", "ne", "no"],
  ["author.tags.0", "==", "new", "yes"],
  ["extra.a.b", ">", 0, "yes"],
  ["extra.constructor", "==", null, "yes"],
  ["author.desk.floor", "<", 3, "no"],
  ["author.desk.floor", "!=", 3, "yes"]
])("%s %s %j comes to %s", (field, op, value, outcome) => {
  expect(rules(terms, only({ field, op, value }))(subject).outcome).toBe(outcome)
})

it("follows priorities and nested policies from configuration, and says why", () => {
  const policy = Schema.decodeUnknownSync(policySchema(terms))({
    branches: [
      {
        name: "ads",
        when: [{ field: "kind", op: "==", value: "ad" }],
        policy: only({ score: "risk", op: ">", value: 0.6 })
      },
      {
        name: "long and risky",
        priority: 1,
        when: [{ score: "risk", op: ">=", value: 0.5 }, { field: "words", op: ">", value: 99 }],
        outcome: "hold"
      }
    ],
    default: "send"
  })
  const { outcome, path, trace } = rules(terms, policy)(subject)
  expect([outcome, path]).toEqual(["no", ["ads", "default"]])
  expect(drawTrace(trace).split("\n")).toEqual([
    "├─ long and risky - rejected",
    "│  ├─ score risk >= 0.5: it is 0.5 - accepted",
    "│  └─ words > 99: it is 10 - rejected",
    "└─ ads - followed",
    `   ├─ kind == "ad": it is "ad" - accepted`,
    "   ├─ it - rejected",
    "   │  └─ score risk > 0.6: it is 0.5 - rejected",
    "   └─ default - accepted"
  ])
})

it("decodes outcomes by their schema", () => {
  const counting = { outcome: Schema.FiniteFromString }
  const policy = Schema.decodeUnknownSync(policySchema(counting))({ branches: [], default: "3" })
  expect(rules(counting, policy)({}).outcome).toBe(3)
})

const sound = only({ score: "risk", op: ">", value: 0 })
const [branch] = sound.branches
const nested = (levels) =>
  levels === 0 ? sound : { branches: [{ name: "a", when: branch.when, policy: nested(levels - 1) }], default: "" }

it.each([
  [only({ field: "author.tag", op: "==", value: "x" }), `"author.tag" does not exist. There are: tags, desk.`],
  [only({ field: "author.desk.room", op: "==", value: 1 }), "There are: floor."],
  [only({ field: "title.length", op: ">", value: 1 }), `"title.length" does not exist`],
  [only({ field: "constructor", op: "!=", value: null }), `"constructor" does not exist`],
  [only({ field: "author.__proto__", op: "!=", value: null }), `"author.__proto__" does not exist`],
  [only({ field: "words", op: "==", value: "10" }), `"words" can never be "10"`],
  [only({ field: "words", op: ">", value: "9" }), "takes a number"],
  [only({ score: "risk", op: ">", value: NaN }), `["value"]`],
  [only({ score: "rusk", op: ">", value: 1 }), `"rusk" does not exist. There are: risk.`],
  [only({ field: "kind", op: "in", value: ["ad", "memo"] }), `"kind" can never be "memo"`],
  [only({ field: "kind", op: "in", value: "ad" }), "takes a list"],
  [only({ field: "title", op: "<", value: 1 }), `"title" is not one`],
  [only({ field: "words", op: "contains", value: 1 }), "cannot contain 1"],
  [only({ field: "words", op: "~", value: 1 }), `["op"]`],
  [only({ field: "words", score: "risk", op: ">", value: 1 }), "not both"],
  [{ branches: [] }, `["default"]`],
  [{ ...sound, default: 1 }, `["default"]`],
  [{ ...sound, branches: [{ ...branch, priorty: 1 }] }, `"priorty" is unknown`],
  [{ ...sound, branches: [{ ...branch, when: [] }] }, "has no condition"],
  [{ ...sound, branches: [{ name: "it", when: branch.when }] }, `needs an "outcome"`],
  [{ ...sound, branches: [branch, branch] }, `Two branches are named "it"`],
  [nested(8), "8 deep"]
])("refuses unsound policy %#, in code and from configuration", (policy, message) => {
  expect(() => rules(terms, policy)).toThrow(message)
  expect(() => Schema.decodeUnknownSync(policySchema(terms))(policy)).toThrow(message)
})

it("tests a field that JSON cannot write", () => {
  const orders = { fields: Schema.Struct({ order: Schema.Struct({ id: Schema.BigInt }) }), outcome: Schema.String }
  const { outcome, trace } = rules(orders, only({ field: "order", op: "!=", value: null }))({
    fields: { order: { id: 7n } }
  })
  expect([outcome, trace[1].subject]).toEqual(["yes", `order != null: it is {"id":"7"}`])
})

it("refuses a score that is not a number", () => {
  expect(() => rules(terms, sound)({ fields, scores: { risk: NaN } })).toThrow("score risk is NaN")
})

it("picks the first of the matching branches of the highest priority", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.integer({ min: -2, max: 2 }), fc.nat(20)), { maxLength: 6 }), (drawn) => {
      const branches = drawn.map(([priority, value], index) => (
        { name: `${index}`, priority, when: [{ field: "words", op: ">=", value }], outcome: `${index}` }
      ))
      const matching = branches.filter(({ when }) => when[0].value <= fields.words)
      const highest = Math.max(...matching.map(({ priority }) => priority))
      const expected = matching.find(({ priority }) => priority === highest)?.name ?? "default"
      expect(rules(terms, { branches, default: "default" })(subject))
        .toMatchObject({ outcome: expected, path: [expected] })
    }),
    { seed: 19, numRuns: 60 }
  ))
