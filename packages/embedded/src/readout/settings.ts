/** The numbers of the readout. One set serves every question. */
export interface Settings {
  /** What the reader's logits are divided by, for each type of question. */
  readonly temperature: { readonly choice: number; readonly noul: number; readonly score: number }
  /** A choice with up to this many labels lists them all, unless they are wordy. */
  readonly listsAllUpTo: number
  /** The characters past which a choice's labels, together, are wordy. */
  readonly wordyLabels: number
  /** How many labels of a wider choice the matcher passes to the reader, escape labels aside. */
  readonly shortlist: number
  /** In a wider choice, what the reader's logits and the matcher's logprobs are multiplied by before they are added. */
  readonly blend: { readonly reader: number; readonly matcher: number }
}

/** For the default reader with its adapter. Chosen on the quality benchmark's steering rows. */
export const adapted: Settings = {
  temperature: { choice: 0.9, noul: 1.6, score: 1.5 },
  listsAllUpTo: 12,
  wordyLabels: 200,
  shortlist: 5,
  blend: { reader: 0.55, matcher: 0.6 }
}

/** For any FLAN-T5 as it was published. */
export const untrained: Settings = {
  temperature: { choice: 1.5, noul: 1, score: 1.5 },
  listsAllUpTo: 10,
  wordyLabels: 200,
  shortlist: 5,
  blend: { reader: 0.65, matcher: 0.5 }
}
