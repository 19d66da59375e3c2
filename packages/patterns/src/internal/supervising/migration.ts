import type { Graph, JsonObject, StoredPlace } from "decigraph"
import { own } from "./stored.ts"

/** Migrates a supervised run by its graph's own rule. Checkpoints of the old version are dropped. */
export const migrationOf = ({ definition: { migrate } }: Graph.Graph): Pick<Graph.GraphDefinition, "migrate"> =>
  migrate === undefined ? {} : {
    migrate: (stored, version): StoredPlace => {
      const state = stored.state as JsonObject
      if (Object.values<string>(own).includes(stored.node) || (state.rewound as ReadonlyArray<unknown>).length > 0) {
        throw new Error("Its supervisor is in the middle of a review or a reset. Finish that under the old version.")
      }
      const place = migrate({ ...stored, state: state.work! }, version)
      return {
        ...place,
        state: { ...state, work: place.state, before: null, held: null, checkpoints: {}, effects: [] }
      }
    }
  }
