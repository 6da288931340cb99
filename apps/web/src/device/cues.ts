import { preferences } from './preferences.ts'
import type { Cue } from './sounds.ts'

let audio: AudioContext | undefined
let sounds: Promise<typeof import('./sounds.ts') | null> | undefined

// Browsers refuse sound and vibration before the first tap, and Safari starts sound only inside one.
function wake(): void {
  if (!preferences.now.hasSound) return
  audio ??= new AudioContext()
  void audio.resume()
  sounds ??= import('./sounds.ts').catch(() => null)
}
for (const event of ['click', 'keydown']) addEventListener(event, wake, { capture: true })

/** Sounds and vibrates, if the player allows it. `chime` says that something needs them. */
export function cue(name: Cue): void {
  const context = audio
  if (!preferences.now.hasSound || !context || !navigator.userActivation.hasBeenActive) return
  void sounds?.then((loaded) => loaded?.perform(context, name))
}
