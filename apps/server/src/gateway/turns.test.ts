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
  take('fourth')
  expect(events).toEqual(['first', 'failed: disk', 'second'])
  for (const at of [1, 2, 3]) {
    endings[at].resolve()
    await afterMicrotasks()
  }
  take('fifth')
  expect(events.slice(3)).toEqual(['third', 'fourth', 'fifth'])
})

test('a task that throws at once holds nothing up', () => {
  const events = []
  const turns = new Turns((error) => events.push(error.message))
  turns.take(() => {
    throw new Error('bug')
  })
  turns.take(() => events.push('next'))
  expect(events).toEqual(['bug', 'next'])
})
