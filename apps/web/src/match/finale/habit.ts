import type { Pattern } from '@rpsls/bots'
import { words } from '../../words/words.ts'

export function habitSentence(pattern: Pattern, count: { times: number; outOf: number }): string {
  if (pattern.kind === 'reaction') {
    // An ICU selector takes no hyphen.
    const response = pattern.response.replaceAll('-', '_')
    return words.habit.reaction({ ...count, after: pattern.after, response })
  }
  if (pattern.kind === 'loop') return words.habit.loop({ ...pattern, ...count })
  const gesture = words.gestures[pattern.gesture]
  if (pattern.kind === 'favourite') return words.habit.favourite({ ...count, gesture })
  return words.habit.sequence({ ...count, gesture, after: words.gestures[pattern.after] })
}
