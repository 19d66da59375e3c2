/** The kinds of room, all of which every hotel has. */
export const roomTypes = ["single", "double", "suite"] as const
export type RoomType = typeof roomTypes[number]

/** What a search can require of a hotel. */
export const amenities = [
  "wifi",
  "parking",
  "breakfast",
  "pool",
  "gym",
  "spa",
  "pets",
  "shuttle",
  "aircon",
  "restaurant"
] as const
export type Amenity = typeof amenities[number]

/** A hotel of the catalogue. */
export interface Hotel {
  readonly name: string
  /** Guests' rating, out of 10. */
  readonly rating: number
  readonly centreKm: number
  readonly airportKm: number
  /** Euros for a weekday night in the low season. */
  readonly rates: Readonly<Record<RoomType, number>>
  readonly amenities: ReadonlyArray<Amenity>
}

/** The city and its hotels are invented. */
export const city = "Port Averly"

const hotel = (
  name: string,
  rating: number,
  [centreKm, airportKm]: readonly [number, number],
  [single, double, suite]: readonly [number, number, number],
  offers: ReadonlyArray<Amenity>
): Hotel => ({ name, rating, centreKm, airportKm, rates: { single, double, suite }, amenities: offers })

const allBut = (...missing: ReadonlyArray<Amenity>): ReadonlyArray<Amenity> =>
  amenities.filter((amenity) => !missing.includes(amenity))

/** Name, rating, km to the centre and the airport, rates for a single, a double and a suite, and amenities. */
export const hotels: ReadonlyArray<Hotel> = [
  hotel("Ropewalk Lodge", 6.8, [3.4, 12], [45, 65, 130], ["wifi"]),
  hotel("Tinsmith Inn", 7.1, [1.6, 15.5], [49, 70, 138], ["breakfast", "pets"]),
  hotel("Windsock Motel", 6.6, [13, 1.2], [52, 73, 144], ["wifi", "parking", "shuttle"]),
  hotel("Bramblegate Inn", 7.6, [6.5, 9], [56, 78, 152], ["wifi", "parking", "breakfast", "pets"]),
  hotel("Cobbler's Rest", 7.9, [0.7, 14.2], [60, 84, 161], ["wifi", "breakfast"]),
  hotel("Tramline Hotel", 7.2, [2.4, 11.6], [63, 88, 168], ["wifi", "gym", "aircon"]),
  hotel("Contrail Lodge", 7.4, [11.5, 2.6], [67, 93, 176], ["wifi", "parking", "breakfast", "shuttle", "aircon"]),
  hotel("Samphire House", 8.1, [4.8, 17], [70, 98, 185], ["parking", "breakfast", "pool", "pets"]),
  hotel("Lamplighter Inn", 8.3, [1.1, 13.4], [74, 103, 193], ["wifi", "breakfast", "pets", "restaurant"]),
  hotel("Quayside Hotel", 7.8, [1.8, 15], [78, 108, 202], ["wifi", "parking", "aircon", "restaurant"]),
  hotel("Heron Court", 8, [5.2, 8.4], [82, 114, 211], ["wifi", "parking", "pool", "gym", "aircon"]),
  hotel("Skylark Hotel", 7.7, [12.2, 1.9], [86, 119, 220], allBut("pool", "spa", "pets")),
  hotel("Juniper House", 8.6, [0.9, 14.6], [90, 125, 229], ["wifi", "breakfast", "gym", "aircon"]),
  hotel("Saltmarsh Retreat", 8.4, [8.8, 19.5], [95, 131, 238], allBut("gym", "shuttle", "aircon")),
  hotel("Foundry Hotel", 8.2, [1.4, 12.9], [101, 138, 247], ["wifi", "parking", "gym", "pets", "aircon"]),
  hotel("Mulberry Court", 8.7, [2.9, 11], [105, 144, 256], ["wifi", "parking", "breakfast", "pool", "aircon"]),
  hotel("Zephyr Hotel", 8.1, [10.4, 3.8], [109, 150, 266], allBut("spa", "restaurant")),
  hotel("Clocktower Hotel", 8.8, [0.2, 14], [114, 157, 277], ["wifi", "breakfast", "spa", "aircon", "restaurant"]),
  hotel("Pelican Wharf", 8.5, [1.9, 15.8], [119, 164, 288], allBut("gym", "spa", "shuttle")),
  hotel("Larchwood Manor", 8.9, [7.3, 7.1], [124, 171, 299], allBut("shuttle", "aircon")),
  hotel("Indigo Arcade", 8.3, [0.5, 13.7], [130, 179, 312], ["wifi", "pool", "gym", "aircon", "shuttle"]),
  hotel("Meridian Gate", 8.6, [9.6, 4.5], [136, 187, 326], allBut("pets")),
  hotel("Tamarisk Hotel", 9, [3.6, 16.4], [143, 196, 341], allBut("pets", "shuttle")),
  hotel("Chandlery House", 9.1, [1.2, 14.9], [150, 206, 358], allBut("pool", "spa")),
  hotel("Belvedere Heights", 8.8, [4.1, 10.2], [158, 217, 377], allBut("shuttle")),
  hotel("Orangery Hotel", 9.2, [1.7, 12.5], [167, 229, 398], allBut("pets", "shuttle")),
  hotel("Albatross Tower", 8.9, [11, 3.1], [176, 241, 421], amenities),
  hotel("Lighthouse Point", 9.3, [6.1, 20], [187, 256, 448], allBut("gym")),
  hotel("Customs House", 9.4, [0.4, 14.3], [199, 272, 479], allBut("parking", "pool")),
  hotel("Villa Marisol", 9.5, [2.6, 16], [212, 290, 514], allBut("shuttle")),
  hotel("Admiralty Hotel", 9.6, [0.8, 13.9], [226, 309, 553], allBut("pets")),
  hotel("Halcyon Palace", 9.8, [0.3, 14.1], [241, 330, 615], amenities)
]
