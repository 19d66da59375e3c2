// SQL that finds the commits of the row `r` of decigraph_runs. See `position` in format.ts.

/** The position of the run's first commit. */
export const firstPosition = "r.number * 4294967296"

/** The highest position that the run's commits can have. */
export const lastPosition = `${firstPosition} + 4294967295`

/** A column of the run's last commit. */
export const lastCommit = (
  column: "version" | "at" | "node"
): string => `(SELECT ${column} FROM decigraph_commits WHERE position BETWEEN ${firstPosition} AND ${lastPosition}
    ORDER BY position DESC LIMIT 1)`
