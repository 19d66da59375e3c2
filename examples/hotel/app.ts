import { defineApp } from "decigraph"
import { isDay } from "./domain/calendar.ts"
import { city } from "./domain/catalogue.ts"
import { hotel } from "./graph.ts"
import { Reservations } from "./reservations.ts"

const today = process.env.HOTEL_TODAY || undefined
if (today !== undefined && !isDay(today)) throw new Error(`HOTEL_TODAY must be a date like 2027-07-15, not "${today}".`)

export default defineApp({
  graph: hotel,
  layer: Reservations.layerMemory(),
  input: today === undefined ? {} : { today },
  greeting: `Hello! I can book you a hotel in ${city}. When would you like to stay?`
})
