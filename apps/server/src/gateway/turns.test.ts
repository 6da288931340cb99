import { setImmediate as afterMicrotasks } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Turns } from './turns.ts'

test('each task waits for the one before, even if that fails', async () => {
  const events = []
  const turns = new Turns((error) => events.push(`failed: ${error}`))
  const endings = []
  const take = (name) =>
    turns.take(() => {
      events.push(name)
      return new Promise((resolve, reject) => endings.push({ resolve, reject }))
    })

  for (const name of ['first', 'second', 'third']) take(name)
  expect(events).toEqual(['first'])
  endings[0].reject('disk')
  await afterMicrotasks()
  expect(events).toEqual(['first', 'failed: disk', 'second'])
  endings[1].resolve()
  await afterMicrotasks()
  endings[2].resolve()
  await afterMicrotasks()
  take('fourth')
  expect(events.slice(3)).toEqual(['third', 'fourth'])
})
