// A file of its own, so that the bundler can leave out of the first load all that the first move
// can do without.
import type { MatchModel } from '../../match/model/model.ts'
import { countProgress } from './cast/progress.ts'
import { countMatch } from './solo/records.ts'

export { default as NextOpponent } from './cast/NextOpponent.svelte'
export { default as Remarks } from './cast/Remarks.svelte'
export { default as Sidelines } from './cast/Sidelines.svelte'
export { default as Afterword } from './solo/Afterword.svelte'

export function countEnded(match: MatchModel): void {
  countMatch(match)
  countProgress(match)
}
