const reasons = new Set<string>()
let lock: Promise<WakeLockSentinel | null> | undefined

/** Keeps the screen on, where the browser allows: on HTTPS, and with battery to spare. */
export function keepAwake(wanted: boolean, reason = 'match'): void {
  if (wanted === reasons.has(reason)) return
  if (!reasons.delete(reason)) reasons.add(reason)
  askAgain()
}

function askAgain(): void {
  void lock?.then((held) => held?.release())
  const canHold = reasons.size > 0 && !document.hidden && 'wakeLock' in navigator
  lock = canHold ? navigator.wakeLock.request('screen').catch(() => null) : undefined
}

// A hidden page loses its lock.
document.addEventListener('visibilitychange', askAgain)
