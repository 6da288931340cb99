import * as v from 'valibot'
import { Saved } from './saved.svelte.ts'

export const preferences = new Saved('preferences', {
  name: v.fallback(v.string(), ''),
  /** Empty follows the browser. */
  language: v.fallback(v.string(), ''),
  hasSound: v.fallback(v.boolean(), true),
  hasKeys: v.fallback(v.boolean(), true),
  entrustsMove: v.fallback(v.boolean(), true),
  hidesMove: v.fallback(v.boolean(), false),
})
