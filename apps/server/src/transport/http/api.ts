import {
  cleanRoomCode,
  isPlainObject,
  isToken,
  parseCommand,
  problem,
  type Problem,
} from '@rpsls/protocol'
import { seatOf, viewOf, type MatchCommand } from '@rpsls/room'
import { DEFAULT_SETTINGS, isVariant, MATCH_ID_DIGITS, playerIdOf, VARIANTS } from '@rpsls/rules'
import { json, Router, type Request, type Response } from 'express'
import type { Archivist } from '../../features/archive/archivist.ts'
import type { RateLimiters } from '../../features/limits/rate-limiter.ts'
import type { LobbyFeed } from '../../features/lobby/lobby-feed.ts'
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
  archivist: Archivist
  lobby: LobbyFeed
  limiters: RateLimiters
  addressOf: (request: Request) => string
}

export function apiRoutes({ rooms, archivist, lobby, limiters, addressOf }: ApiParts): Router {
  const api = Router()

  api.get('/rooms/:code', async (request, response) => {
    const { wrongCodes } = limiters
    const overLimit = await wrongCodes.peek(addressOf(request))
    const room = await rooms.runner.read(cleanRoomCode(request.params.code))
    const token = /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1]
    // Past the limit even a right guess is refused, or guessing would go on. A seat is no guess.
    const isAllowed =
      room && (!overLimit || (token && seatOf(room.state, playerIdOf(token)) !== null))
    if (isAllowed) response.json(viewOf(room.state, room.now))
    else {
      await wrongCodes.take(addressOf(request))
      sendProblem(response, overLimit?.error ?? problem('room_not_found'))
    }
  })

  // A page that is closing can still send this, whatever became of its socket.
  api.post('/moves', json({ type: () => true, limit: '1kb' }), async (request, response) => {
    const { wrongCodes } = limiters
    const body: unknown = request.body
    const token = isPlainObject(body) && typeof body.token === 'string' ? body.token : ''
    const parsed = parseCommand('move:commit', body)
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
    const command = parsed.command as MatchCommand
    const action = { name: 'play', playerId: playerIdOf(token), command } as const
    const reply = await rooms.runner.act(command.payload.code, action)
    if (reply.ok) return void response.json(reply)
    const isGuess = ['room_not_found', 'not_seated'].includes(reply.error.code)
    const overLimit = isGuess ? await wrongCodes.take(addressOf(request)) : null
    sendProblem(response, (overLimit ?? reply).error)
  })

  api.get('/matches/:id', async (request, response) => {
    const id = request.params.id.toLowerCase()
    const receipt = MATCH_ID.test(id) && (await archivist.receipt(id))
    const message = 'No finished match has that id. It may still be on, or its receipt has expired.'
    if (receipt) response.type('json').send(receipt)
    else sendProblem(response, problem('match_not_found', { message, detail: 'no_receipt' }))
  })

  api.get('/lobby', async (_request, response) => {
    const seen = await lobby.glance()
    if (seen) response.json(seen)
    else sendProblem(response, problem('unavailable'))
  })

  api.get('/leaderboard', async (request, response) => {
    const variant = request.query.variant || DEFAULT_SETTINGS.variant
    if (typeof variant === 'string' && isVariant(variant)) {
      response.json({ leaders: await archivist.leaders(variant, LEADERBOARD_LENGTH) })
    } else {
      const message = `variant must be one of ${VARIANTS.join(', ')}.`
      sendProblem(response, problem('bad_request', { field: 'variant', message }))
    }
  })

  api.use((_request, response) => {
    const message = 'The API has no such route.'
    sendProblem(response, problem('bad_request', { field: 'path', message }), 404)
  })
  return api
}
