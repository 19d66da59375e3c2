// What the browser remembers between visits.

const preference = (name: string, initial: string): { get: () => string; set: (value: string) => void } => ({
  get: () => localStorage.getItem(`decigraph.${name}`) || initial,
  set: (value) => localStorage.setItem(`decigraph.${name}`, value.trim())
})

/** The name that is recorded with verdicts and labels. */
export const signature = preference("signature", "console")

/** `system`, `light` or `dark`. */
export const theme = preference("theme", "system")
