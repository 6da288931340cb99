import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { HAS_SERVICES } from './apps/server/test/services.ts'
import { messages } from './apps/web/plugins/messages.ts'
import { shortTests } from './scripts/short-tests.js'

const isSoak = Boolean(process.env.SOAK)
const ALONE = '{apps,packages}/*/{test,processes}/**/*.alone.test.ts'
const exclude = [ALONE, ...(isSoak ? [...shortTests(), 'scripts/**'] : ['**/*.soak.test.ts'])]
/** The soak holds a cluster to the rest of the contract. */
const CLUSTER_BASICS = 'apps/server/test/{cluster/*,contract/matches,contract/rooms}.test.ts'
const shared = {
  // A process a file would spend more time importing than testing.
  isolate: false,
  // A busy machine may be slow, and no test measures speed.
  testTimeout: isSoak ? 600_000 : 90_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
}

export default defineConfig({
  test: {
    // Many tests spend their time waiting for a process.
    maxWorkers: availableParallelism() + (isSoak ? 2 : 1),
    projects: [
      {
        plugins: [messages()],
        test: {
          name: 'unit',
          include: ['{apps,packages}/*/{src,test}/**/*.test.ts', 'scripts/**/*.test.js'],
          exclude: [...exclude, 'apps/server/test/cluster/**'],
          ...shared,
        },
      },
      {
        // The contract suite again, now against two nodes on real Redis and PostgreSQL.
        test: {
          name: 'cluster',
          include: HAS_SERVICES
            ? [isSoak ? 'apps/server/test/contract/*.test.ts' : CLUSTER_BASICS]
            : [],
          exclude: isSoak ? [ALONE, CLUSTER_BASICS] : [],
          globalSetup: 'apps/server/test/start-services.ts',
          ...shared,
        },
      },
      {
        // These start the built command, so they need a build first.
        test: {
          name: 'processes',
          include: ['apps/e2e/processes/**/*.test.ts'],
          exclude,
          ...shared,
        },
      },
      {
        // Hundreds of long-polling clients miss their pings unless they have the machine to themselves.
        test: {
          name: 'alone',
          include: isSoak ? [ALONE] : [],
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
          ...shared,
        },
      },
    ],
  },
})
