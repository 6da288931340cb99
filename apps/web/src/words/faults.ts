import type { Halt } from '@rpsls/client'
import type { ReceiptFault } from '@rpsls/rules'
import { words } from './words.ts'

export function faultText(code: ReceiptFault['code'] | Halt['detail'], round = 0): string {
  const message = code ? words.faults[code] : ''
  return typeof message === 'string' ? message : message({ round })
}
