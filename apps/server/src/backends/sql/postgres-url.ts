import { readFileSync } from 'node:fs'
import type { ConnectionOptions } from 'node:tls'
import pg from 'pg'

/** The mode that `ssl=` stands for. Only `true` is libpq's, but pg has always taken the others. */
const SHORTHANDS: Record<string, string | undefined> = {
  true: 'require',
  1: 'require',
  0: 'disable',
  'no-verify': 'no-verify',
}
/** pg_hba.conf has no line for a connection of this kind. */
const NOT_ADMITTED = '28000'

type Tls = ConnectionOptions | false

/**
 * A pool's configuration, with TLS as psql would read it from the URL. pg's own `uselibpqcompat`
 * never falls back, and knows neither `allow` nor `sslrootcert=system`. Where the mode leaves the
 * choice to the server, this connects to find out, and rejects if it can't.
 */
export async function poolConfigOf(text: string, deadlineMs: number): Promise<pg.PoolConfig> {
  const url = new URL(text)
  const [first, second] = takeTlsChoices(url)
  const using = (ssl: Tls) => ({
    connectionString: url.href,
    connectionTimeoutMillis: deadlineMs,
    ssl,
  })
  const isUnixSocket = new pg.Client(using(first)).host.startsWith('/')
  if (isUnixSocket) return using(false)
  if (second === undefined) return using(first)

  const failure = await failureOf(using(first))
  if (!failure) return using(first)
  if (isFinal(failure)) throw failure
  const secondFailure = await failureOf(using(second))
  if (!secondFailure) return using(second)
  throw secondFailure.message.includes('does not support SSL') ? failure : secondFailure
}

/** What to try, in order. The settings leave the URL, where pg would read them its own way. */
function takeTlsChoices({ searchParams }: URL): [Tls, Tls?] {
  const take = (name: string) => {
    const value = searchParams.getAll(name).at(-1)
    searchParams.delete(name)
    return value === '' ? undefined : value
  }
  const read = (file?: string) => (file ? readFileSync(file, 'utf8') : undefined)
  const root = take('sslrootcert')
  const shorthand = SHORTHANDS[take('ssl') ?? '']
  const isDirect = searchParams.get('sslnegotiation') === 'direct'
  const usual = root === 'system' ? 'verify-full' : isDirect ? 'require' : 'prefer'
  const mode = take('sslmode') ?? shorthand ?? (process.env.PGSSLMODE || usual)
  if (root === 'system' && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full')
  }

  const ca = root === 'system' ? undefined : read(root)
  const whole = { ca, cert: read(take('sslcert')), key: read(take('sslkey')) }
  const unchecked = { ...whole, rejectUnauthorized: false }
  const issuerOnly = ca ? { ...whole, checkServerIdentity: () => undefined } : undefined
  switch (mode) {
    case 'disable':
      return [false]
    case 'allow':
      return [false, issuerOnly ?? unchecked]
    case 'prefer':
      return [issuerOnly ?? unchecked, false]
    case 'require':
      return [issuerOnly ?? unchecked]
    case 'no-verify':
      return [unchecked]
    case 'verify-ca':
      // Anyone can get a certificate from a public authority, so then the name must fit too.
      return [issuerOnly ?? whole]
    case 'verify-full':
      return [whole]
    default:
      throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full')
  }
}

async function failureOf(config: pg.ClientConfig): Promise<Error | undefined> {
  // An error event with no listener would end the process.
  const client = new pg.Client(config).on('error', () => undefined)
  try {
    await client.connect()
    return undefined
  } catch (error) {
    return error as Error
  } finally {
    void client.end()
  }
}

/** Whether the other choice would fail alike. A wrong password is never sent again in the clear. */
function isFinal(failure: Error): boolean {
  if (failure instanceof pg.DatabaseError) return failure.code !== NOT_ADMITTED
  return /timeout|SASL/.test(failure.message)
}
