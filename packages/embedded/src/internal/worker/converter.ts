import { join } from "node:path"
import { openCheckpoint } from "../convert/checkpoint.ts"
import { makeLayers, type Precision } from "../convert/layers.ts"
import { WeightsFile } from "../convert/onnx.ts"
import { type T5Config, writeFirstTokenGraph, writeTreeGraph } from "../convert/t5.ts"
import { readerFiles } from "../readerFiles.ts"
import { serve } from "./serve.ts"

interface Conversion {
  readonly checkpoint: string
  readonly adapter: string | undefined
  readonly config: T5Config
  readonly precision: Precision
  readonly folder: string
}

const methods = {
  convert: (job: Conversion, report: (done: number, total: number) => void): void => {
    const checkpoint = openCheckpoint(job.checkpoint, job.adapter)
    const file = new WeightsFile(join(job.folder, readerFiles.weights))
    const seen = new Set<string>()
    const total = checkpoint.names.length + 1
    const read: typeof checkpoint.read = (name) => {
      report(seen.add(name).size, total)
      return checkpoint.read(name)
    }
    try {
      const layers = makeLayers({ ...checkpoint, read }, file, job.precision)
      writeFirstTokenGraph(join(job.folder, readerFiles.firstToken), job.config, layers, checkpoint.start)
      // An adapted reader gives every answer in one token.
      if (job.adapter === undefined) writeTreeGraph(join(job.folder, readerFiles.tree), job.config, layers)
      report(total, total)
    } finally {
      file.close()
      checkpoint.close()
    }
  }
}

/** What the thread that converts a checkpoint can be asked. */
export type ConverterMethods = typeof methods

serve(methods)
