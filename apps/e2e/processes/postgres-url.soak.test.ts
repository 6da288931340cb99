import { chownSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { askPostgres, findProgram, HAS_SERVICES, startPostgres } from '@rpsls/server/services'
import { temporaryFolder } from '@rpsls/server/temporary-folder'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { selfSigned } from './certificate.ts'
import { expectRefusal, rpsls, runProgram } from './run-command.ts'
import { CLEAN_ENV } from './server-process.ts'

const PSQL = findProgram('psql')
const [TLS, PLAIN, REFUSED] = ['with TLS', 'in the clear', 'refused']

// The server has a self-signed certificate for `localhost`. Each of its databases takes the
// connections that its name says. OURS is the certificate's file, and OTHER is a stranger's.
const AS_IN_PSQL = [
  ['localhost/either', TLS],
  ['localhost/either?sslmode=disable', PLAIN],
  ['localhost/encrypted?sslmode=allow', TLS],
  ['localhost/plain?sslmode=prefer', PLAIN],
  ['127.0.0.1/either?sslmode=require', TLS],
  ['localhost/either?sslmode=require&sslrootcert=OTHER', REFUSED],
  ['127.0.0.1/either?sslmode=verify-ca&sslrootcert=OURS', TLS],
  ['127.0.0.1/either?sslmode=verify-full&sslrootcert=OURS', REFUSED],
  ['localhost/either?sslrootcert=system', TLS, 'trusted'],
  ['localhost/plain', PLAIN],
  ['localhost/encrypted', TLS],
  ['localhost/encrypted?sslmode=disable', REFUSED],
  ['localhost/either?sslmode=allow', PLAIN],
  ['localhost/either?sslmode=prefer', TLS],
  ['localhost/either?sslrootcert=OTHER', PLAIN],
  ['localhost/plain?sslmode=require', REFUSED],
  ['127.0.0.1/either?sslmode=require&sslrootcert=OURS', TLS],
  ['localhost/either?ssl=true', TLS],
  ['localhost/either?sslmode=verify-ca', REFUSED],
  ['localhost/either?sslmode=verify-ca&sslrootcert=OTHER', REFUSED],
  ['localhost/either?sslmode=verify-full', REFUSED],
  ['localhost/either?sslmode=verify-full&sslrootcert=OURS', TLS],
  ['localhost/either?sslmode=verify-full&sslrootcert=OTHER', REFUSED],
  ['localhost/either?sslrootcert=system', REFUSED],
  ['127.0.0.1/either?sslrootcert=system', REFUSED, 'trusted'],
  ['localhost/either?sslmode=require&sslrootcert=system', REFUSED, 'trusted'],
  ['localhost/either?sslmode=requir', REFUSED],
  ['SOCKET/either?sslmode=require', PLAIN],
]
/** psql refuses these, but servers have been started with them. */
const OURS_ALONE = [
  ['localhost/either?sslmode=no-verify', TLS],
  ['localhost/either?sslmode=verify-full', TLS, 'trusted'],
  ['localhost/either?sslmode=verify-ca', TLS, 'trusted'],
  ['localhost/either?sslmode=require&uselibpqcompat=true', TLS],
  ['localhost/either?ssl=1', TLS, 'trusted'],
  ['localhost/either?ssl=0', PLAIN],
]

describe.skipIf(!HAS_SERVICES)('a PostgreSQL URL', () => {
  let postgres, certificate, psqlVersion

  beforeAll(async () => {
    postgres = await startPostgres()
    const { data, local } = postgres
    const files = selfSigned('DNS:localhost', data)
    certificate = files.certificate
    chownSync(files.key, statSync(data).uid, statSync(data).gid)
    const admitted = { either: 'host', encrypted: 'hostssl', plain: 'hostnossl' }
    const rules = Object.entries(admitted).map(
      ([name, kind]) => `${kind} ${name} all 127.0.0.1/32 password`,
    )
    writeFileSync(join(data, 'pg_hba.conf'), ['local all all trust', ...rules].join('\n'))
    for (const name of Object.keys(admitted)) await askPostgres(local, `create database ${name}`)
    const settings = ['log_connections = on', 'ssl = on']
    for (const setting of settings) await askPostgres(local, `alter system set ${setting}`)
    await postgres.kill()
    await postgres.restart()
    psqlVersion = Number(/\d+/.exec((await runProgram(PSQL, ['--version'])).stdout))
  })
  afterAll(() => postgres.stop())

  /** Runs a program on the URL, and tells from PostgreSQL's log how it got in last. */
  async function outcomeOf(where, trust, run) {
    const { username, password, port } = new URL(postgres.url)
    const url = `postgres://${username}:${password}@${where}`
      .replace(/(@[^/]+)/, `$1:${port}`)
      .replace('SOCKET', encodeURIComponent(postgres.folder))
      .replace('OURS', certificate)
      .replace('OTHER', () => selfSigned('DNS:localhost').certificate)
    const trusted = trust ? { NODE_EXTRA_CA_CERTS: certificate, SSL_CERT_FILE: certificate } : {}
    const from = postgres.output.length
    const env = { PATH: CLEAN_ENV.PATH, HOME: temporaryFolder(), ...trusted }
    if (!(await run(url, { env }))) return REFUSED
    const entries = () => postgres.output.slice(from).match(/connection authorized.*\n/g)
    await expect.poll(entries).not.toBeNull()
    return entries().at(-1).includes('SSL enabled') ? TLS : PLAIN
  }

  const psql = async (url, options) =>
    (await runProgram(PSQL, [url, '-c', 'select'], options)).status === 0

  async function unban(url, options) {
    const done = await rpsls(['unban', '0'.repeat(24), '--database', url], options)
    expectRefusal(done, 1, /is not banned|Can't use PostgreSQL/)
    expect(done.stderr).not.toMatch(/hunter|ENOENT/)
    return done.stderr.includes('is not banned')
  }

  test.each(AS_IN_PSQL)('%s is %s, as in psql', async (where, outcome, trust) => {
    // psql has known `system` since version 16.
    if (psqlVersion >= 16 || !where.includes('system')) {
      expect(await outcomeOf(where, trust, psql), 'psql').toBe(outcome)
    }
    expect(await outcomeOf(where, trust, unban), 'rpsls').toBe(outcome)
  })

  test.each(OURS_ALONE)('%s is still %s', async (where, outcome, trust) => {
    expect(await outcomeOf(where, trust, unban)).toBe(outcome)
  })
})
