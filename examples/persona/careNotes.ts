import { Memory } from "decigraph"
import * as Layer from "effect/Layer"

/** The collection that advice is drawn from. */
export const careNotes = "persona.care-notes"

// A search cannot tell "every day" from "every month", so the notes on watering have the customer feel the soil.
const notes = {
  overwatering: "Yellow leaves often mean wet roots from too much watering. Water only when the topsoil is dry.",
  drooping: "Too little water or too much makes a plant droop. Soak the soil if it is dry, and wait if it is wet.",
  dryAir: "Brown, crispy tips or curling leaves come from dry air. Keep the plant away from radiators.",
  scorch: "Bleached or scorched patches come from direct sun. Move the plant a step back from the window.",
  shade: "Pale, leggy or slow growth in a dark spot means too little light. Move the plant nearer to a window.",
  rot: "A soft stem or black roots mean rot. Cut away the soft parts, and repot in fresh, dry soil.",
  pests: "Webs, bugs, or sticky or fluffy spots are pests. Wipe the leaves with soapy water every week.",
  dampSoil: "Gnats and mould live on damp soil. Scrape off the top layer, and let the pot dry out.",
  shock: "Leaves and buds fall after a move or a cold draught. Find a steady spot, and leave the plant there.",
  fungus: "Dark spots on leaves are often a fungus. Remove those leaves, and keep the rest dry."
}

/** Stores the shop's notes when the app starts. */
export const layerCareNotes = Layer.effectDiscard(
  Memory.add(careNotes, Object.entries(notes).map(([id, text]) => ({ id, text })))
)
