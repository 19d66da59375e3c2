// A throwaway PostgreSQL on a free loopback port. It needs the server's programs: `apt-get install postgresql`.
import * as PgClient from "@effect/sql-pg/PgClient"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { execFileSync } from "node:child_process"
import { once } from "node:events"
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { type AddressInfo, createServer } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Query } from "./tables.ts"

export const query: Query = (db, statement) =>
  Effect.provide(PgClient.PgClient.use((sql) => sql.unsafe(statement)), PgClient.layer({ url: Redacted.make(db) }))

export interface Postgres {
  readonly password: string
  /** Makes an empty database, and gives its URL. */
  readonly newDatabase: () => string
  /** Stops the server as a crash would. */
  readonly crash: () => void
  readonly start: () => void
  /** Stops the server and deletes its files. */
  readonly close: () => void
}

const freePort = async (): Promise<number> => {
  const server = createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await once(server.close(), "close")
  return port
}

const outputOf = (program: string, ...args: Array<string>): string =>
  execFileSync(program, args, { encoding: "utf8" }).trim()

/** The folder of a PostgreSQL that has pgvector: `PGVECTOR_BIN`, or else conda-forge's, installed on first use. */
export const withPgvector = (): string =>
  process.env.PGVECTOR_BIN ?? outputOf("sh", join(import.meta.dirname, "../../../.ci/install-pgvector"))

export const startPostgres = async (programs = outputOf("pg_config", "--bindir")): Promise<Postgres> => {
  const folder = mkdtempSync(join(tmpdir(), "decigraph-postgres-"))
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0
    ? { uid: Number(outputOf("id", "-u", "postgres")), gid: Number(outputOf("id", "-g", "postgres")) }
    : undefined
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const run = (program: string, ...args: Array<string>): void =>
    void execFileSync(join(programs, program), args, { ...owner, cwd: folder, stdio: "pipe" })

  const password = crypto.randomUUID()
  const port = await freePort()
  const server = `postgres://postgres:${password}@127.0.0.1:${port}`
  writeFileSync(join(folder, "password"), password)
  run(
    "initdb",
    "-D",
    "data",
    "-U",
    "postgres",
    "--pwfile=password",
    "-A",
    "password",
    "-E",
    "UTF8",
    "--no-locale",
    "-N"
  )
  // The tests kill processes and never the machine, so a sync would only slow them down.
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`
  const start = (): void => run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", settings)
  const crash = (): void => run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
  start()

  let databases = 0
  return {
    password,
    newDatabase: () => {
      const name = `runs_${++databases}`
      run("createdb", `--maintenance-db=${server}/postgres`, name)
      return `${server}/${name}`
    },
    crash,
    start,
    close: () => {
      crash()
      rmSync(folder, { recursive: true })
    }
  }
}
