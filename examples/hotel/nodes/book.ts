import { Reservations } from "../reservations.ts"
import { Hotel } from "../shape.ts"
import { offerText } from "../wording.ts"

/** Reserves the room. After a crash or a failure this runs again with the same key, so it never books twice. */
export const book = Hotel.action("book", {
  run: ({ input, key }) => Reservations.use(({ reserve }) => reserve(key, input)),
  handle: ({ finish, input, result: reference }) =>
    finish(reference)
      .set({ proposal: null, booking: { hotel: input.hotel, nights: input.nights, total: input.total } })
      .say(`Booked: ${offerText(input)}. Your reference is ${reference}.`)
})
