import { cue } from './cues.ts'

export const isAway = (): boolean => document.hidden || !document.hasFocus()

let hush: (() => void) | undefined

/**
 * Sounds and vibrates. If the player is looking elsewhere, the tab also says why, until they are
 * back or the returned function is called.
 */
export function callPlayer(why: string): () => void {
  cue('chime')
  hush?.()
  if (!isAway()) return () => undefined

  let { title } = document
  // The page may change its title meanwhile. That one waits its turn.
  const keeper = new MutationObserver(() => {
    if (document.title === why) return
    title = document.title
    document.title = why
  })
  const heard = new AbortController()
  const stop = () => {
    if (heard.signal.aborted) return
    heard.abort()
    keeper.disconnect()
    if (document.title === why) document.title = title
  }
  document.title = why
  keeper.observe(document.head, { childList: true, subtree: true, characterData: true })
  const { signal } = heard
  addEventListener('focus', stop, { signal })
  document.addEventListener('visibilitychange', () => document.hidden || stop(), { signal })
  return (hush = stop)
}
