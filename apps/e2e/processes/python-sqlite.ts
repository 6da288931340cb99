import { join } from 'node:path'
import { findProgram } from '@rpsls/server/services'
import { expect } from 'vitest'
import { runProgram } from './run-command.ts'
import { skipWithout } from './skip-without.ts'

const PYTHON = findProgram('python3')
const PROGRAM = `
import json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
print(json.dumps(database.execute(sys.argv[2]).fetchall()))
database.close()`

export const needsPython = (context) => skipWithout(context, PYTHON, 'python3')

/** Runs a statement on a data folder as an operator might: in another process, with another SQLite. */
export async function askSqlite(data, sql) {
  const done = await runProgram(PYTHON, ['-c', PROGRAM, join(data, 'rpsls.db'), sql])
  expect(done).toMatchObject({ status: 0 })
  return JSON.parse(done.stdout)
}
