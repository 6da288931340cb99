import { locale } from './language.ts'

export function dateAndTime(when: number | string): string {
  return new Date(when).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
}
