/** A section of a shop, or a shelf in one. */
export interface Aisle {
  readonly name: string
  readonly aisles?: ReadonlyArray<Aisle>
}

const aisle = (name: string, ...shelves: ReadonlyArray<string>): Aisle => ({
  name,
  aisles: shelves.map((shelf) => ({ name: shelf }))
})

export const shop: Aisle = {
  name: "shop",
  aisles: [
    aisle("kitchen", "pans", "knives", "kettles"),
    { name: "outdoors", aisles: [aisle("camping", "tents", "sleeping bags", "lanterns")] },
    aisle("office", "printers", "desks", "notebooks")
  ]
}

export const terms = `Orders leave our warehouse within two days, and arrive within a week.

We take all major cards. Your card is charged when the parcel is sent.

You may return any unused item within thirty days for a full refund.

Our phone line is open from nine to five, on every day but Sunday.`
