/** The files of a converted reader. Its graphs share one file of weights. */
export const readerFiles = { firstToken: "first-token.onnx", tree: "tree.onnx", weights: "weights.bin" } as const

/** Raise it whenever conversion changes, so that cached graphs are rebuilt and fingerprints change. */
export const graphVersion = 3

/** The most tokens that the reader takes. Time and memory grow with the square of the length. */
export const maxTokens = 2048
