packages: ["packages/*", "examples", "tools/*"]
nodeVersion: 24.23.0 # engine checks use this, not the Node that runs the install
publicHoistPattern: ["node-linux-*", "node-darwin-*", "node-bin-darwin-*"] # gives node_modules/.bin/node
# 600 MB that a checkout can do without: Vulkan and Metal still reach a GPU.
overrides:
  "@node-llama-cpp/linux-x64-cuda": "-"
  "@node-llama-cpp/linux-x64-cuda-ext": "-"
  "@node-llama-cpp/win-x64-cuda": "-"
  "@node-llama-cpp/win-x64-cuda-ext": "-"
  # For the benchmark against LangGraph: this version ships its binary, so it needs no install script.
  better-sqlite3: 13.2.0
