let isWanted = false
let lock: Promise<WakeLockSentinel | null> | undefined

/** Keeps the screen on, where the browser allows: on HTTPS, and with battery to spare. */
export function keepAwake(wanted: boolean): void {
  if (wanted === isWanted) return
  isWanted = wanted
  askAgain()
}

function askAgain(): void {
  void lock?.then((held) => held?.release())
  const canHold = isWanted && !document.hidden && 'wakeLock' in navigator
  lock = canHold ? navigator.wakeLock.request('screen').catch(() => null) : undefined
}

// A hidden page loses its lock.
document.addEventListener('visibilitychange', askAgain)
