import { overlay } from '../../ui/overlay.svelte.ts'
import type { MatchModel, ShownRound } from '../model/model.ts'

export function openProof(match: MatchModel, round: ShownRound): void {
  overlay.open(import('./ProofDialog.svelte'), { match, round })
}
