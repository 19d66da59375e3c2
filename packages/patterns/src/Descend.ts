import { among, type Evaluator, type FactKey, probabilitiesOf, reportUnsure } from "decigraph"
import * as Effect from "effect/Effect"
import { faultOfBudget, faultOfCount, faultOfOptionalCount, faultOfProbability } from "./internal/faults.ts"
import { describeValue, maxLabels } from "./internal/labels.ts"
import { Tally } from "./internal/Tally.ts"
import type { Account, CommonOptions, PatternError } from "./Pattern.ts"

/** A tree, and the question to ask at each of its levels. */
export interface DescendOptions<F, Node, R = never> extends CommonOptions {
  readonly facts: F
  /** Such as "What is the message about?". */
  readonly question: string
  /** The keys of the facts that the question concerns. Default: all of them. */
  readonly about?: ReadonlyArray<NoInfer<FactKey<F>>> | undefined
  readonly root: Node
  /** A node's children, or an Effect that loads them. A leaf has none. It is called at most once for a node. */
  readonly children: (
    node: Node
  ) => ReadonlyArray<Node> | undefined | Effect.Effect<ReadonlyArray<Node> | undefined, unknown, R>
  /** A node as the model reads it. Default: the node itself, as text. */
  readonly describe?: ((node: Node) => string) | undefined
  /** The probability that a node needs to be entered. With a beam, its nodes need that much between them. */
  readonly atLeast: number
  /** The most levels to go down. Each costs at most one evaluation. */
  readonly maxDepth: number
  /** How many nodes to keep at each level. Their children compete in the next level's question. Default: 1. */
  readonly beam?: number | undefined
  /**
   * Offers each branch as up to this many of its children, and adds up their probabilities. A small model that cannot
   * tell what "meta" holds still knows "change volume". Default: 0, which offers the branch itself.
   */
  readonly preview?: number | undefined
}

/** Where a descent stopped. */
export interface Descent<Node> extends Account {
  readonly reason: "leaf" | "unsure" | "maxDepth" | "budget"
  /** The deepest node that the model was sure of; the root if there is none. */
  readonly node: Node
  /** From the root to `node`, both included. */
  readonly path: ReadonlyArray<Node>
  /** The nodes that were in play at the end, the most probable first. */
  readonly ranking: ReadonlyArray<{ readonly node: Node; readonly probability: number }>
}

/** A node, as it was reached. */
interface Place<Node> {
  readonly node: Node
  readonly parent: Place<Node> | undefined
  probability: number
  /** Its latest step in the trace. */
  step?: number
}

const lineOf = <Node>(place: Place<Node>): ReadonlyArray<Place<Node>> => {
  const line = [place]
  while (line.at(-1)!.parent !== undefined) line.push(line.at(-1)!.parent!)
  return line.reverse()
}

const totalOf = (places: ReadonlyArray<Place<unknown>>): number =>
  places.reduce((total, { probability }) => total + probability, 0)

/** The slack absorbs the rounding in a sum of probabilities. */
const reaches = (places: ReadonlyArray<Place<unknown>>, atLeast: number): boolean => totalOf(places) >= atLeast - 1e-9

/** The deepest place above the best one that has enough probability under it. */
const deepestSure = <Node>(ranking: ReadonlyArray<Place<Node>>, atLeast: number): Place<Node> => {
  const lines = new Map(ranking.map((place) => [place, new Set(lineOf(place))]))
  const line = lineOf(ranking[0]!)
  return line.findLast((above) => reaches(ranking.filter((place) => lines.get(place)!.has(above)), atLeast)) ?? line[0]!
}

/** Up to `count` items, spread evenly. */
const spread = <A>(items: ReadonlyArray<A>, count: number): ReadonlyArray<A> =>
  items.length <= count
    ? items
    : Array.from({ length: count }, (_, at) => items[Math.floor(at * items.length / count)]!)

const faultOf = <F, Node, R>(options: DescendOptions<F, Node, R>): string | undefined =>
  faultOfProbability("atLeast", options.atLeast) ?? faultOfCount("maxDepth", options.maxDepth, 1) ??
    faultOfOptionalCount("beam", options.beam, 1) ?? faultOfOptionalCount("preview", options.preview, 0) ??
    faultOfBudget(options)

/**
 * Walks down a tree with one question for each level, and none for an only child. Where the model is unsure, it stops
 * at the parent.
 */
export const descend: <F, Node, R = never>(
  options: DescendOptions<F, Node, R>
) => Effect.Effect<Descent<Node>, PatternError, Evaluator | R> = Effect.fnUntraced(
  function*<F, Node, R>(options: DescendOptions<F, Node, R>) {
    const { about, atLeast, beam = 1, describe = describeValue, facts, maxDepth, preview = 0, question } = options
    const tally = new Tally("descend", options)
    yield* tally.refuse(faultOf(options))

    const loaded = new Map<Node, ReadonlyArray<Node>>()
    const childrenOf = Effect.fnUntraced(function*(parent: Place<Node>) {
      if (!loaded.has(parent.node)) {
        const given = options.children(parent.node)
        const nodes = Effect.isEffect(given)
          ? yield* tally.callback(`Loading the children of "${describe(parent.node)}"`, given)
          : given
        loaded.set(parent.node, [...new Set(nodes)])
      }
      const nodes = loaded.get(parent.node)!
      // Only a node that has been loaded can be an ancestor.
      const loop = nodes.some((node) => loaded.has(node))
        ? lineOf(parent).find(({ node }) => nodes.includes(node))
        : undefined
      yield* tally.refuse(loop && `The tree has a cycle: "${describe(loop.node)}" lies under itself.`)
      return nodes.map((node): Place<Node> => ({ node, parent, probability: parent.probability }))
    })

    /** Asks one question, and gives each place its probability. Returns the model that answered. */
    const weigh = Effect.fnUntraced(function*(places: ReadonlyArray<Place<Node>>) {
      const each = Math.min(preview, Math.floor(maxLabels / places.length))
      const offers: Array<{ readonly shown: Place<Node>; readonly standsFor: Place<Node> }> = []
      for (const place of places) {
        const below = each > 0 ? spread(yield* childrenOf(place), each) : []
        for (const shown of below.length > 0 ? below : [place]) offers.push({ shown, standsFor: place })
      }
      // A parent's name tells cousins apart. A preview goes without, where it can: the name would be on every line.
      const areCousins = new Set(places.map(({ parent }) => parent)).size > 1
      const namesakes = Map.groupBy(offers, ({ shown }) => describe(shown.node))
      const labelOf = ({ shown: { node, parent }, standsFor }: typeof offers[number]): string => {
        const needsParent = standsFor.node === node ? areCousins : namesakes.get(describe(node))!.length > 1
        return needsParent && parent?.parent ? `${describe(parent.node)}: ${describe(node)}` : describe(node)
      }
      const { answers, model } = yield* tally.ask({
        facts,
        questions: { node: among(question, offers, labelOf, {}, about && { about }) }
      })
      for (const place of places) place.probability = 0
      for (const [index, probability] of probabilitiesOf(answers.node).entries()) {
        offers[index]!.standsFor.probability += probability
      }
      return model
    })

    let ranking: ReadonlyArray<Place<Node>> = [{ node: options.root, parent: undefined, probability: 1 }]
    const stop = (reason: Descent<Node>["reason"]): Descent<Node> => {
      const place = deepestSure(ranking, atLeast)
      return tally.stop({
        reason,
        node: place.node,
        path: lineOf(place).map(({ node }) => node),
        ranking: ranking.map(({ node, probability }) => ({ node, probability }))
      })
    }

    for (let depth = 0;; depth++) {
      const kept = ranking.slice(0, beam)
      const below = yield* Effect.forEach(kept, childrenOf)
      if (depth === 0 && below[0]!.length === 0) yield* tally.refuse("The tree is empty: its root has no children.")
      if (below[0]!.length === 0 && reaches(kept.slice(0, 1), atLeast)) {
        for (const [rank, { step }] of kept.entries()) tally.amend(step!, rank === 0 ? "accepted" : "rejected")
        return stop("leaf")
      }
      if (below.every((children) => children.length === 0)) {
        for (const { step } of kept) tally.amend(step!, "unsure")
        return yield* Effect.as(reportUnsure, stop("unsure"))
      }
      if (depth === maxDepth) return stop("maxDepth")

      // A leaf in the beam stays in play against the others' children.
      const places = kept.flatMap((place, index) => below[index]!.length > 0 ? below[index]! : [place])
      const isOpen = places.length > kept.length
      if (isOpen && tally.left === 0) return stop("budget")
      if (places.length > maxLabels) {
        yield* tally.refuse(
          `Level ${depth + 1} has ${places.length} nodes, and a question takes ${maxLabels}. Group them.`
        )
      }
      const model = isOpen ? yield* weigh(places) : undefined
      ranking = places.toSorted((a, b) => b.probability - a.probability)
      const isSure = reaches(ranking.slice(0, beam), atLeast)
      // The trace shows the beam, and the nearest miss.
      for (const [rank, place] of ranking.slice(0, beam + 1).entries()) {
        place.step = tally.note({
          parent: place.step ?? place.parent!.step,
          subject: describe(place.node),
          outcome: !isSure ? "unsure" : rank < beam ? "followed" : "rejected",
          probability: isOpen ? place.probability : undefined,
          model
        })
      }
      if (!isSure) return yield* Effect.as(reportUnsure, stop("unsure"))
    }
  }
)
