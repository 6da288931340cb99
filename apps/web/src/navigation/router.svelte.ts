import { APP_ROOT, HAS_SERVER } from '../device/addresses.ts'
import { overlay } from '../ui/overlay.svelte.ts'
import { HOME, parseRoute, pathOf, type Route } from './route.ts'

class Router {
  /** A new object at every navigation, even to the same place. */
  route = $state.raw(currentRoute())
  /** False on the page that was loaded, where focus should be left alone. */
  hasMoved = false

  constructor() {
    addEventListener('popstate', () => this.reopen())
  }

  go(route: Route, how: 'pushState' | 'replaceState' = 'pushState'): void {
    const href = hrefOf(route)
    history[href === location.href ? 'replaceState' : how](null, '', href)
    scrollTo(0, 0)
    this.reopen()
  }

  /** Builds the page at the current address afresh. */
  reopen(): void {
    overlay.close()
    this.hasMoved = true
    this.route = currentRoute()
  }
}

// What must load with no server to rewrite paths is kept after the `#`.
export function hrefOf(route: Route): string {
  const path = pathOf(route)
  const isInHash = route.page === 'same-device' || (STATIC_BUILD && path !== '')
  return APP_ROOT + (isInHash ? `#/${path}` : path)
}

function currentRoute(): Route {
  const { origin, pathname, hash } = location
  const path = hash.startsWith('#/') ? hash.slice(2) : (origin + pathname).slice(APP_ROOT.length)
  const route = parseRoute(path)
  return { ...(HAS_SERVER || route.page === 'same-device' ? route : HOME) }
}

export const router = new Router()
