import {
  isPlainObject,
  isProblem,
  refuse,
  roomViewSchema,
  type Reply,
  type RoomView,
} from '@rpsls/protocol'
import * as v from 'valibot'
import { SERVER } from '../device/addresses.ts'
import { identity } from '../device/identity.ts'

const TIMEOUT_MS = 15_000

export const UNREACHABLE = refuse('unavailable', { detail: 'unreachable' })

/** Reads a route of the server's API. The body is not checked. */
export async function readApi(path: string, headers = {}): Promise<Reply<{ body: unknown }>> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const response = await fetch(`${SERVER}api/${path}`, { headers, signal })
    const body: unknown = await response.json()
    if (response.ok) return { ok: true, body }
    if (isPlainObject(body) && isProblem(body.error)) return { ok: false, error: body.error }
  } catch {
    // No answer, or a proxy's error page: the same to a player.
  }
  return UNREACHABLE
}

/** Looks at a room without joining it. */
export async function readRoom(code: string): Promise<Reply<{ room: RoomView }>> {
  const path = `rooms/${encodeURIComponent(code)}`
  let reply = await readApi(path)
  // The token lets a seated player past others' wrong codes. It is not sent at first, since it
  // would displace a proxy's own login.
  if (!reply.ok && reply.error.detail === 'wrong_codes') {
    reply = await readApi(path, { Authorization: `Bearer ${identity.token}` })
  }
  if (!reply.ok) return reply
  const room = reply.body
  return v.is(roomViewSchema, room) ? { ok: true, room } : refuse('unsupported_protocol')
}
