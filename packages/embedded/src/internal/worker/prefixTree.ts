/** Token sequences merged where they start alike, laid out for one pass of the decoder. */
export interface PrefixTree {
  /** The token that each node feeds to the decoder. Node 0 is the start of every sequence. */
  readonly nodes: ReadonlyArray<number>
  readonly depths: ReadonlyArray<number>
  /** [nodes, nodes]: 0 where the column is the row's node or one of its ancestors, and very negative elsewhere. */
  readonly mask: Float32Array
  /** For each token of each sequence in turn: the node that predicts it, and the token. */
  readonly edges: ReadonlyArray<readonly [node: number, token: number]>
}

const startToken = 0

/** Builds the prefix tree of some sequences. */
export const prefixTree = (sequences: ReadonlyArray<ReadonlyArray<number>>): PrefixTree => {
  const nodes = [{ token: startToken, lineage: [0], children: new Map<number, number>() }]
  const childOf = (parent: number, token: number): number => {
    const { children, lineage } = nodes[parent]!
    if (!children.has(token)) {
      children.set(token, nodes.length)
      nodes.push({ token, lineage: [...lineage, nodes.length], children: new Map() })
    }
    return children.get(token)!
  }
  const edges = sequences.flatMap((sequence) => {
    let node = 0
    return sequence.map((token, index) => {
      if (index > 0) node = childOf(node, sequence[index - 1]!)
      return [node, token] as const
    })
  })
  const mask = new Float32Array(nodes.length ** 2).fill(-1e9)
  for (const [row, { lineage }] of nodes.entries()) for (const column of lineage) mask[row * nodes.length + column] = 0
  return { nodes: nodes.map(({ token }) => token), depths: nodes.map(({ lineage }) => lineage.length - 1), mask, edges }
}
