import { findSeatToken } from '@rpsls/protocol'
import { identity } from '../../device/identity.ts'
import { roomRoute } from '../../navigation/route.ts'
import { linkTo } from '../../share/link.ts'

// After the `#`, which a browser never sends, so the token reaches no log.
const MARK = '#seat='

/** A private link that carries this player to another browser. */
export function seatLink(code: string): string {
  return linkTo(roomRoute(code)) + MARK + identity.token
}

/** Reads the token in the page's address, and wipes it so that it is not shared by mistake. */
export function takeSeatToken(): string | null {
  const { hash, href } = location
  const token = findSeatToken(hash)
  if (token !== null) history.replaceState(null, '', href.replace(/#seat.*/i, ''))
  return token
}
