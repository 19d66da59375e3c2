import { defineConfig } from "vitest/config"

const minutes = 60_000

export default defineConfig({
  ssr: { resolve: { conditions: ["decigraph-source"] } },
  test: {
    // Worker threads and child processes started by a test resolve the source too.
    execArgv: ["--conditions=decigraph-source"],
    // The first test to need a model downloads and converts it.
    testTimeout: 10 * minutes,
    hookTimeout: 10 * minutes,
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["**/*.test.ts"], exclude: ["**/*.slow.test.ts", "**/node_modules"] }
      },
      { extends: true, test: { name: "slow", include: ["**/*.slow.test.ts"], fileParallelism: false } }
    ]
  }
})
