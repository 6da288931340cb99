import { onTestFinished } from 'vitest'
import { startServerProcess } from './server-process.ts'

/** A server process that ends with the test. */
export async function serverForTest(flags, options) {
  const server = await startServerProcess(flags, options)
  onTestFinished(() => server.stop())
  return server
}

/** The same, on a data folder that was there before this process. */
export async function reopenedServer(flags) {
  const server = await serverForTest(flags)
  await server.kill('SIGTERM')
  await server.restart()
  return server
}
