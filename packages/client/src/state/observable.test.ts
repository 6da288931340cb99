import { expect, test } from 'vitest'
import { Observable } from './observable.ts'

class Counter extends Observable {
  set(count) {
    this.update({ count })
  }
}

test('listeners hear of changes in order, even of those that listeners cause', () => {
  const counter = new Counter({ count: 0 })
  const [early, late] = [[], []]
  counter.subscribe(({ count }) => {
    if (count !== 1) return
    counter.set(2)
    counter.set(3)
    counter.subscribe((state) => late.push(state.count))
  })
  counter.subscribe(({ count }) => early.push(count))
  counter.set(1)
  counter.set(4)
  expect(early).toEqual([0, 1, 2, 3, 4])
  expect(late).toEqual([3, 4])
})

test('a stopped listener hears no more, and until gives what it found', async () => {
  const counter = new Counter({ count: 0 })
  const heard = []
  counter.subscribe(({ count }) => heard.push(count))()
  const found = counter.until(({ count }) => count > 1 && `at ${count}`)
  for (const count of [1, 2, 3]) counter.set(count)
  expect(await found).toBe('at 2')
  expect(heard).toEqual([0])
})

test.each([
  ['at once', 0],
  ['later', 1],
])('a search that throws %s rejects its own until, and troubles nobody else', async (_when, at) => {
  const counter = new Counter({ count: 0 })
  const found = counter.until(({ count }) => {
    if (count >= at) throw new Error('No table yet')
  })
  const rejected = expect(found).rejects.toThrow('No table yet')
  const heard = []
  counter.subscribe(({ count }) => heard.push(count))
  for (const count of [1, 2]) counter.set(count)
  await rejected
  expect(heard).toEqual([0, 1, 2])
})
