/** A conversation that takes most turnings of the graph. The tests and the benchmark both play it. */
export const walkthrough = {
  today: "2027-07-15",
  messages: [
    "Hello there",
    "From February 30 until March 4",
    "August 1 to August 8",
    "At least 800 and at most 500 a night",
    "Up to 700 a night, no lower limit",
    "I'd like a suite",
    "Wait, make that August 3 to August 9",
    "Wi-Fi and parking",
    "Distance doesn't matter",
    "What do you have for me so far?",
    "Go ahead and look",
    "Bring my limit down to 40",
    "Search again",
    "Fine, 750 then",
    "Search",
    "Book the first one",
    "Yes"
  ]
} as const
