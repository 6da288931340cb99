import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Journal } from '../../src/backends/embedded/journal.ts'
import { simulate } from './simulate.ts'

/** The soak goes on from where `npm test` stops. */
const [DONE, SEEDS] = process.env.SOAK ? [200, 300] : [0, 200]

/** Each once failed. */
const PINNED = [
  // A match ended as idle just after an outage that was longer than the idle clock.
  59, 184,
  // An early opening was acknowledged before its view came, and the round seemed to have reopened.
  42,
]

const range = (count, after = 0) => Array.from({ length: count }, (_, at) => after + at + 1)

test(`every promise holds through ${SEEDS} storms, and matches end in many ways`, async () => {
  const reasons = new Set()
  for (const seed of range(SEEDS, DONE)) {
    const { violations, receipts } = await simulate(seed)
    expect(violations, `pnpm simulate --replay ${seed}`).toEqual([])
    for (const { result } of receipts) reasons.add(result.reason)
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['target', 'time', 'resigned', 'forfeit']))
})

test(`every promise holds through ${SEEDS / 5} storms at a party, in every format`, async () => {
  const [formats, decisions] = [new Set(), new Set()]
  for (const seed of range(SEEDS / 5, DONE / 5)) {
    const { violations, records } = await simulate(seed, { isParty: true })
    expect(violations, `pnpm simulate --party --replay ${seed}`).toEqual([])
    expect(records, `seed ${seed}`).toHaveLength(1)
    formats.add(records[0].settings.format)
    for (const { by } of records[0].pairings) decisions.add(by)
  }
  expect(formats.size).toBe(4)
  expect([...decisions]).toEqual(expect.arrayContaining(['match', 'bye', 'walkover']))
})

test.each(PINNED)('seed %i holds', async (seed) => {
  expect((await simulate(seed)).violations).toEqual([])
})

test('a seed gives the same run each time', async () => {
  const traces = [[], []]
  for (const lines of traces) await simulate(7, { trace: (...words) => lines.push(words) })
  expect(traces[0].length).toBeGreaterThan(20)
  expect(traces[1]).toEqual(traces[0])
})

describe('the simulation catches a server that', () => {
  function tellsBeforeStoring() {
    const spy = vi.spyOn(Journal.prototype, 'write')
    onTestFinished(() => spy.mockRestore())
    // The change goes into memory, and would have reached the disk some time later.
    spy.mockImplementation(function (commits) {
      for (const { key, after } of commits) this.contents.set(key, after)
    })
  }

  function showsOpenings({ store }) {
    const subscribe = store.subscribe.bind(store)
    store.subscribe = (key, listener) =>
      subscribe(key, ({ after, ...change }) => {
        const settings = { ...after?.state.settings, hint: after?.state.botSecret }
        listener({ ...change, after: after && { ...after, state: { ...after.state, settings } } })
      })
  }

  function forgetsToRecord({ archive }) {
    archive.record = () => Promise.resolve()
  }

  function swapsResults({ store }) {
    const effects = store.effects.bind(store)
    const swapped = (each) => ({ ...each, json: each.json.replace('"winner":0', '"winner":1') })
    store.effects = async (lane, limit) =>
      (await effects(lane, limit)).map((each) => (lane === 'party-result' ? swapped(each) : each))
  }

  test.each([
    ['gives a party the wrong winner', swapsResults, 'lost: the result', true],
    ['tells before it stores', tellsBeforeStoring, 'lost'],
    ["shows the bot's secret", showsOpenings, 'leak'],
    ['records no match', forgetsToRecord, 'unfinished'],
  ])('%s', async (_, sabotage, promise, isParty = false) => {
    for (const seed of range(100)) {
      const { violations } = await simulate(seed, { sabotage, isParty })
      if (violations.some((violation) => violation.startsWith(promise))) return
    }
    expect.fail(`No seed reported "${promise}"`)
  })
})
