/** Which of the items of `among` a label stands for; undefined for a fixed label, or where there are no items. */
export const itemIndex = (items: ReadonlyArray<unknown> | undefined, label: string): number | undefined => {
  const index = Number(/^item_(0|[1-9]\d*)$/.exec(label)?.[1])
  return index < (items?.length ?? 0) ? index : undefined
}
