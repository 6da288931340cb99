import { cleanRoomCode } from '@rpsls/protocol'

export type Route =
  | { page: 'home' }
  | { page: 'same-device' }
  | { page: 'room'; code: string; role: 'player' | 'spectator' }
  | { page: 'replay'; id: string }

export const HOME: Route = { page: 'home' }

export function roomRoute(code: string, role: 'player' | 'spectator' = 'player'): Route {
  return { page: 'room', code, role }
}

/** Reads a path below the app's root. What it does not know is the home page. */
export function parseRoute(path: string): Route {
  const [section, key, mode] = path.split('/').map(decode)
  if (section === 'same-device') return { page: 'same-device' }
  if (section === 'm' && key) return { page: 'replay', id: key }
  if (section !== 'r' || !key) return HOME
  return roomRoute(cleanRoomCode(key), mode === 'watch' ? 'spectator' : 'player')
}

export function pathOf(route: Route): string {
  switch (route.page) {
    case 'home':
      return ''
    case 'same-device':
      return 'same-device'
    case 'room':
      return `r/${encodeURIComponent(route.code)}${route.role === 'spectator' ? '/watch' : ''}`
    case 'replay':
      return `m/${encodeURIComponent(route.id)}`
  }
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}
