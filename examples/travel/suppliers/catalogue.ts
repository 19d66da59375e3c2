// Fixture data. The cities and their sights are real; every flight, stay, price, rating and notice is made up.

/** The cities that the fixture suppliers serve. */
export const atlas = {
  Amsterdam: { at: [52.4, 4.9], sights: "the Rijksmuseum, the canal ring and the Jordaan" },
  Athens: { at: [38, 23.7], sights: "the Acropolis, the Agora and Plaka" },
  Barcelona: { at: [41.4, 2.2], sights: "the Sagrada Família, Park Güell and the Gothic Quarter" },
  Berlin: { at: [52.5, 13.4], sights: "Museum Island, the Reichstag and the East Side Gallery" },
  Copenhagen: { at: [55.7, 12.6], sights: "Nyhavn, Tivoli and Rosenborg Castle" },
  Dublin: { at: [53.3, -6.3], sights: "Trinity College, Kilmainham Gaol and Phoenix Park" },
  Lisbon: { at: [38.7, -9.1], sights: "Alfama, Belém Tower and the tile museum" },
  London: { at: [51.5, -0.1], sights: "the British Museum, the Tower and Borough Market" },
  Madrid: { at: [40.4, -3.7], sights: "the Prado, the Retiro and the Royal Palace" },
  Paris: { at: [48.9, 2.4], sights: "the Louvre, the Marais and Montmartre" },
  Prague: { at: [50.1, 14.4], sights: "the Castle, Charles Bridge and the Old Town Square" },
  Rome: { at: [41.9, 12.5], sights: "the Colosseum, the Pantheon and Trastevere" },
  Vienna: { at: [48.2, 16.4], sights: "Schönbrunn, the Belvedere and the Naschmarkt" }
} as const

export type City = keyof typeof atlas
export const cities = Object.keys(atlas) as ReadonlyArray<City>

/** Each kind of flight: its fare against the route's, and the minutes that it adds. Only `fares` finds the sale. */
export const flights = {
  sale: { fare: 0.55, delay: 210, comfort: 0 },
  connecting: { fare: 0.75, delay: 150, comfort: 0 },
  direct: { fare: 1, delay: 0, comfort: 1 },
  business: { fare: 2.6, delay: 0, comfort: 2 }
} as const

export type FlightKind = keyof typeof flights
export const flightKinds = Object.keys(flights) as ReadonlyArray<FlightKind>

/** Each kind of stay, with its nightly rate for a room for two. Only `map` and `reviews` tell the last two figures. */
export const stays = {
  motel: { rate: 48, stars: 1, walk: 55, rating: 3.1 },
  hostel: { rate: 62, stars: 1, walk: 8, rating: 3.6 },
  guesthouse: { rate: 84, stars: 2, walk: 35, rating: 4.6 },
  townhouse: { rate: 125, stars: 4, walk: 6, rating: 4.5 },
  resort: { rate: 240, stars: 5, walk: 40, rating: 4.8 }
} as const

export type StayKind = keyof typeof stays
export const stayKinds = Object.keys(stays) as ReadonlyArray<StayKind>
