import type { Cheer } from '@rpsls/protocol'
import type { PictureName } from '../../../ui/pictures.ts'

export const CHEER_PICTURES: Record<Cheer, PictureName> = {
  clap: 'clap',
  fire: 'fire',
  heart: 'heart',
  scream: 'scream',
}
