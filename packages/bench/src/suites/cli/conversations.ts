/** The run and the message of each turn, in runs of ten turns that end by asking for a refund. */
export const turnsOf = (count: number): ReadonlyArray<{ readonly run: string; readonly message: string }> =>
  Array.from({ length: count }, (_, index) => ({
    run: `run-${Math.floor(index / 10)}`,
    message: index % 10 === 9 ? "refund" : messageAt(index)
  }))

/** A message that is like no other. */
export const messageAt = (index: number): string => `I was charged twice for order ${index} and nobody answers`
