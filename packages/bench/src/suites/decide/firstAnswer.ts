// `firstAnswer.ts THREADS [GGUF]` answers one noul and ends: by the peer if given its file, else by the embedded model.
// Each side imports only its own code.
const [threads, modelPath] = process.argv.slice(2) as [string, string?]
const request = {
  facts: { message: "My card was charged twice." },
  questions: { money: { type: "noul", instructions: "Is the message about money?" } }
} as const

if (modelPath === undefined) {
  const [{ evaluate }, { Embedded }, Effect] = await Promise.all([
    import("decigraph"),
    import("decigraph/embedded"),
    import("effect/Effect")
  ])
  await Effect.runPromise(Effect.provide(evaluate(request), Embedded.layer({ threads: Number(threads) })))
} else {
  const { openPeer, startLlama } = await import("./peer.ts")
  const llama = await startLlama(Number(threads))
  await (await openPeer(llama, modelPath, { flashAttention: true, parallelQuestions: 1 })).decide(request)
}
console.log(performance.now())
