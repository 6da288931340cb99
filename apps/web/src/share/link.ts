import { SERVER } from '../device/addresses.ts'
import { pathOf, type Route } from '../navigation/route.ts'
import { online } from '../online/online.svelte.ts'

/** A link for someone else, who can't use the `localhost` that this page may be on. */
export function linkTo(route: Route): string {
  return (online.state?.welcome?.shareUrl ?? SERVER) + pathOf(route)
}

/** In two halves, as it is read aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`
}
