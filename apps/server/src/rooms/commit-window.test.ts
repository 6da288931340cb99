import { FakeClock, START } from '@rpsls/protocol/fake-clock'
import { expect, test } from 'vitest'
import { CommitWindow } from './commit-window.ts'

function openWindow() {
  const clock = new FakeClock()
  const commits = []
  const time = { setBackMs: 0 }
  const settable = { now: () => clock.now() - time.setBackMs, after: clock.after }
  const window = new CommitWindow(settable, () => commits.push(clock.now() - START))
  return { clock, time, window, commits }
}

test('a change after a quiet spell is stored at once, and busy ones share a transaction', async () => {
  const { clock, window, commits } = openWindow()
  for (const pauseMs of [1, 2, 3, 94, 100]) {
    window.admit(0)
    await clock.advance(pauseMs)
  }
  expect(commits).toEqual([0, 8, 100])
})

test('a full batch is stored early, but only once the running microtasks are over', async () => {
  const { clock, window, commits } = openWindow()
  window.admit(0)
  await clock.advance(1)
  for (let waiting = 1; waiting < 200; waiting += 2) {
    window.admit(waiting)
    await Promise.resolve()
  }
  expect(commits).toEqual([0])
  await clock.advance(100)
  expect(commits).toEqual([0, 1])
})

test('a clock that is set back holds nothing up', async () => {
  const { clock, time, window, commits } = openWindow()
  window.admit(0)
  await clock.advance(0)
  time.setBackMs = 3_600_000
  window.admit(0)
  await clock.advance(100)
  expect(commits).toEqual([0, 8])
})
