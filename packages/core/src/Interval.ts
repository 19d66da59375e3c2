const z95 = 1.959964

/** Wilson's 95% interval for a share that was seen among some independent rows. */
export const wilsonInterval = (share: number, rows: number): readonly [low: number, high: number] => {
  const pull = z95 ** 2 / rows
  const centre = (share + pull / 2) / (1 + pull)
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull)
  return [share === 0 ? 0 : centre - reach, share === 1 ? 1 : centre + reach]
}
