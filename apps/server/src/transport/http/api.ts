import {
  cleanRoomCode,
  isPlainObject,
  isToken,
  parseCommand,
  problem,
  refuse,
  withoutRemovedStake,
  type Command,
  type Problem,
  type Reply,
} from '@rpsls/protocol'
import { doorOf, partyKind } from '@rpsls/party'
import { viewOf } from '@rpsls/room'
import {
  DEFAULT_SETTINGS,
  isVariant,
  MATCH_ID_DIGITS,
  playerIdOf,
  VARIANTS,
  type Variant,
} from '@rpsls/rules'
import { json, Router, type Request, type Response } from 'express'
import type { Archivist } from '../../features/archive/archivist.ts'
import { obeyGuess } from '../../features/limits/guesses.ts'
import type { RateLimiters } from '../../features/limits/rate-limiter.ts'
import type { LobbyFeed } from '../../features/lobby/lobby-feed.ts'
import type { ServerCensor } from '../../features/moderation/censor.ts'
import type { Parties } from '../../features/parties/parties.ts'
import type { Ratings } from '../../features/ratings/ratings.ts'
import type { Rooms } from '../../features/rooms/rooms.ts'

const LEADERBOARD_LENGTH = 100
const MATCH_ID = new RegExp(`^[0-9a-f]{${MATCH_ID_DIGITS}}$`)

const STATUS: Record<string, number> = {
  bad_request: 400,
  room_not_found: 404,
  match_not_found: 404,
  not_seated: 403,
  stale: 409,
  already_committed: 409,
  bad_reveal: 400,
  illegal_gesture: 400,
  rate_limited: 429,
}

export function sendProblem(response: Response, error: Problem, status = STATUS[error.code]): void {
  if (error.retryAfterMs) response.set('Retry-After', String(Math.ceil(error.retryAfterMs / 1000)))
  response.status(status ?? 503).json({ error })
}

export interface ApiParts {
  rooms: Rooms
  parties: Parties
  archivist: Archivist
  lobby: LobbyFeed
  ratings: Ratings
  censor: ServerCensor
  limiters: RateLimiters
  addressOf: (request: Request) => string
  contact?: string
}

export function apiRoutes(parts: ApiParts): Router {
  const { rooms, parties, archivist, ratings, censor, lobby, limiters, addressOf } = parts
  const api = Router()

  /** Serves what a code stands for. The token of someone who has a place there shows that it is no guess. */
  function byCode(
    path: string,
    hasPlace: (code: string, playerId: string) => Promise<boolean>,
    look: (code: string, request: Request) => Promise<Reply<{ view: object }>>,
  ): void {
    api.get<{ code: string }>(path, async (request, response) => {
      const code = cleanRoomCode(request.params.code)
      const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1]
      const isKnown = async () => token !== undefined && hasPlace(code, playerIdOf(token))
      const reply = await obeyGuess(limiters, addressOf(request), isKnown, () =>
        look(code, request),
      )
      if (reply.ok) response.json(reply.view)
      else sendProblem(response, reply.error)
    })
  }

  byCode(
    '/rooms/:code',
    (code, playerId) => rooms.hasSeat(code, playerId),
    async (code) => {
      const room = await rooms.runner.read(code)
      return room
        ? { ok: true, view: withoutRemovedStake(viewOf(room.state, room.now)) }
        : refuse('room_not_found')
    },
  )

  byCode(
    '/parties/:code',
    (code, playerId) => parties.hasPlace(code, playerId),
    async (code) => {
      const party = await parties.runner.read(code)
      if (!party) return { ok: false, error: partyKind.notFound }
      return { ok: true, view: await parties.viewOf(party.state) }
    },
  )

  // Every phone asks this first, so it must not grow with the party.
  byCode(
    '/parties/:code/door',
    (code, playerId) => parties.hasPlace(code, playerId),
    async (code, { query: { player } }) => {
      const party = await parties.runner.read(code)
      if (!party) return { ok: false, error: partyKind.notFound }
      return {
        ok: true,
        view: doorOf(party.state, typeof player === 'string' ? player : '', party.now),
      }
    },
  )

  // A page that is closing can still send this, whatever became of its socket.
  api.post('/moves', json({ type: () => true, limit: '1kb' }), async (request, response) => {
    const { wrongCodes } = limiters
    const body: unknown = request.body
    const token = isPlainObject(body) && typeof body.token === 'string' ? body.token : ''
    const parsed = parseCommand(
      isPlainObject(body) && 'game' in body ? 'party:commit' : 'move:commit',
      body,
    )
    if (!parsed.ok) {
      sendProblem(response, parsed.error)
      return
    }
    if (!isToken(token)) {
      sendProblem(
        response,
        problem('bad_request', { field: 'token', message: 'token is not valid.' }),
      )
      return
    }
    const command = parsed.command as Command<'move:commit' | 'party:commit'>
    const [{ code }, playerId] = [command.payload, playerIdOf(token)]
    const reply = await (command.name === 'party:commit'
      ? parties.runner.act(code, { name: 'throw', playerId, command })
      : rooms.runner.act(code, { name: 'play', playerId, command }))
    if (reply.ok) return void response.json(reply)
    const isGuess = ['room_not_found', 'not_seated'].includes(reply.error.code)
    const overLimit = isGuess ? await wrongCodes.take(addressOf(request)) : null
    sendProblem(response, (overLimit ?? reply).error)
  })

  api.get('/matches/:id', async (request, response) => {
    const id = request.params.id.toLowerCase()
    const receipt = MATCH_ID.test(id) && (await archivist.receipt(id))
    const message = 'No finished match has that id. It may still be on, or its receipt has expired.'
    if (receipt) response.type('json').send(censor.screenReceipt(receipt))
    else sendProblem(response, problem('match_not_found', { message, detail: 'no_receipt' }))
  })

  api.get('/lobby', async (_request, response) => {
    const seen = await lobby.glance()
    if (seen) response.json(seen)
    else sendProblem(response, problem('unavailable'))
  })

  api.get('/games/:id', async (request, response) => {
    const id = request.params.id.toLowerCase()
    const record = MATCH_ID.test(id) && (await parties.record(id))
    const message = 'No finished party game has that id. It may still be on, or it has expired.'
    if (record) response.type('json').send(censor.screenRecord(record))
    else sendProblem(response, problem('match_not_found', { message, detail: 'no_record' }))
  })

  api.get('/contact', (_request, response) => {
    response.json({ contact: parts.contact ?? null })
  })

  api.get('/leaderboard', async (request, response) => {
    const variant = variantIn(request, response)
    if (variant) response.json({ leaders: await ratings.leaders(variant, LEADERBOARD_LENGTH) })
  })

  api.get('/ladder', async (request, response) => {
    const { player = '' } = request.query
    if (typeof player !== 'string' || !/^([0-9a-f]{24})?$/.test(player)) {
      const message = 'player must be 24 lower-case hex digits.'
      sendProblem(response, problem('bad_request', { field: 'player', message }))
      return
    }
    const variant = variantIn(request, response)
    if (variant) response.json(await ratings.ladder(variant, LEADERBOARD_LENGTH, player))
  })

  api.use((_request, response) => {
    const message = 'The API has no such route.'
    sendProblem(response, problem('bad_request', { field: 'path', message }), 404)
  })
  return api
}

/** Null once the request has been refused. */
function variantIn(request: Request, response: Response): Variant | null {
  const variant = request.query.variant || DEFAULT_SETTINGS.variant
  if (typeof variant === 'string' && isVariant(variant)) return variant
  const message = `variant must be one of ${VARIANTS.join(', ')}.`
  sendProblem(response, problem('bad_request', { field: 'variant', message }))
  return null
}
