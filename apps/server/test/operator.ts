import { onTestFinished } from 'vitest'
import { openPostgres, Operator } from '../src/main/admin/index.ts'

/** The operator of a test's server, on either back end. */
export async function operatorOf({ cluster, sqlite }) {
  if (!cluster) return new Operator(sqlite.queryBuilder())
  const postgres = await openPostgres(cluster.database)
  onTestFinished(() => postgres.close())
  return new Operator(postgres.db)
}
