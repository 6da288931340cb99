import { defineConfig } from 'vitest/config'
import { HAS_SERVICES } from './apps/server/test/services.ts'
import { messages } from './apps/web/plugins/messages.ts'
import { shortTests } from './scripts/short-tests.js'

const exclude = process.env.SOAK ? [...shortTests(), 'scripts/**'] : []
const shared = {
  // A process a file would spend more time importing than testing.
  isolate: false,
  // A busy machine may be slow, and no test measures speed.
  testTimeout: process.env.SOAK ? 600_000 : 90_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000 } },
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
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
          include: HAS_SERVICES ? ['apps/server/test/{contract,cluster}/*.test.ts'] : [],
          exclude,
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
    ],
  },
})
