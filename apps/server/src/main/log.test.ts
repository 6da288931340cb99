import { expect, test } from 'vitest'
import { createLog, reportTo } from './log.ts'

function linesOf(isTTY, ...report) {
  const lines = []
  reportTo(createLog('info', { isTTY, write: (line) => lines.push(line) }))(...report)
  return lines
}

test('on a terminal a fault is one readable line that moves no cursor', () => {
  const [line] = linesOf(true, 'A write failed', new Error('full\n\x1b[2J\x9b'))
  expect(line).toMatch(/^\d\d:\d\d:\d\d ERROR A write failed error="full[ -~]*"\n$/)
})

test("elsewhere it is JSON, without the values that a driver's error carries", () => {
  const error = Object.assign(new Error('Refused'), { code: '23505', values: ['a salt'] })
  const [line] = linesOf(false, 'A write failed', error)
  expect(JSON.parse(line)).toMatchObject({
    level: 'error',
    msg: 'A write failed',
    error: 'Refused',
  })
  expect(line).not.toContain('a salt')
})

test('a bug comes with its stack', () => {
  expect(linesOf(true, 'A request failed', new TypeError('Oops'))[0]).toContain('log.test.ts')
})
