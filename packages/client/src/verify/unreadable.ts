import { isVariant } from '@rpsls/rules'
import * as v from 'valibot'
import { mismatch, UPDATE_NEEDED, type Halt } from '../state/halt.ts'

const variantOnly = v.object({ settings: v.object({ variant: v.string() }) })

/** Why a view that does not fit its schema stops play. */
export function whyUnreadable(view: unknown): Halt {
  if (v.is(variantOnly, view) && !isVariant(view.settings.variant)) return UPDATE_NEEDED
  return mismatch('shape', 'the server sent a room that could not be read')
}
