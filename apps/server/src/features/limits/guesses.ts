import type { Reply } from '@rpsls/protocol'
import type { RateLimiters } from './rate-limiter.ts'

/**
 * Obeys a command whose code may be a guess. Past the limit every code is refused, or guessing would
 * go on. Those who have a place under that code are let be.
 */
export async function obeyGuess<Fields>(
  { wrongCodes }: RateLimiters,
  address: string,
  hasPlace: () => Promise<boolean>,
  obey: () => Promise<Reply<Fields>>,
): Promise<Reply<Fields>> {
  const overLimit = await wrongCodes.peek(address)
  const reply = overLimit && !(await hasPlace()) ? overLimit : await obey()
  if (!reply.ok && reply.error.code === 'room_not_found') await wrongCodes.take(address)
  return reply
}
