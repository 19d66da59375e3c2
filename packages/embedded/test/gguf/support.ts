/** Answers at chance, so it tests only the plumbing. llama.cpp's threads spin, which is slow on shared cores. */
export const small = { source: "HuggingFaceTB/SmolLM2-135M-Instruct", threads: 1 }
