import { winsOf } from '@rpsls/rules'
import { expect, playRound, test } from './stage/fixtures.ts'
import { label } from './stage/visitor.ts'

const MOTION = { reducedMotion: 'no-preference' }
const COUNT_MS = 660
const READY_MS = 1400

/** Notes each pitch, each vibration and each animation of the stage as the page starts it. */
function spy() {
  const seen = (window.seen = { pitches: [], buzzes: 0 })
  const slide = AudioParam.prototype.exponentialRampToValueAtTime
  AudioParam.prototype.exponentialRampToValueAtTime = function (value, time) {
    if (value > 1) seen.pitches.push(value)
    return slide.call(this, value, time)
  }
  navigator.vibrate = () => (seen.buzzes += 1)

  // From the styles, since on a busy machine an animation may be over before anyone looks.
  window.movesOnStage = () => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])
    return [...document.querySelectorAll('.hands *')].flatMap((part) => {
      const { animationName: name, animationDelay, animationDuration } = getComputedStyle(part)
      const frames = rules.find((rule) => rule.name === name)?.cssRules
      if (!frames) return []
      const times = Number(getComputedStyle(part).animationIterationCount)
      const endsAt = 1000 * (parseFloat(animationDelay) + times * parseFloat(animationDuration))
      return { name, endsAt, changes: [...frames].flatMap(({ style }) => [...style]) }
    })
  }
}

async function withTimeStopped(visitor, open) {
  await visitor.page.addInitScript(spy)
  await visitor.page.clock.install()
  const opened = await open()
  await expect(visitor.scoreboard).toBeVisible()
  await visitor.page.clock.runFor(1000)
  await visitor.stopTime()
  return opened
}

test('each sentence and the draw have a finisher and a sound of their own, within 1.4 s', async ({
  visitor,
  match,
}) => {
  const stoat = await visitor('Stoat', MOTION)
  const { page } = stoat
  const settings = { target: null, moveSeconds: 600 }
  const { heron } = await withTimeStopped(stoat, () => match({ stoat, settings }))
  const [shows, sounds] = [new Set(), new Set()]
  const rounds = [...winsOf('rpsls'), ['lizard', 'draws', 'lizard']]

  for (const [at, [own, verb, other]] of rounds.entries()) {
    await playRound(heron, at + 1, other)
    await page.evaluate('seen.pitches = [], seen.buzzes = 0')
    await stoat.button(label(own)).dispatchEvent('click')
    await expect(stoat.headline).toHaveText('1 2 3')
    await page.clock.runFor(COUNT_MS - 1)
    await expect.poll(() => page.evaluate('seen.buzzes')).toBe(3)

    await page.evaluate('seen.pitches = []')
    await page.clock.runFor(1)
    const why = own === other ? 'Both chose Lizard' : `${label(own)} ${verb} ${label(other)}`
    await expect(page.locator('.stage')).toContainText(why)
    const moves = await page.evaluate('movesOnStage()')
    for (const { name, endsAt, changes } of moves) {
      expect(COUNT_MS + endsAt, name).toBeLessThanOrEqual(READY_MS)
      for (const property of changes) {
        expect(property, name).toMatch(
          /^(transform|translate|rotate|scale|opacity|clip-path|animation-)/,
        )
      }
    }
    shows.add(moves.map(({ name }) => name).join())
    sounds.add(await page.evaluate('seen.pitches.join()'))

    await page.clock.runFor(READY_MS - COUNT_MS)
    expect(await stoat.button('Rock').getAttribute('aria-disabled')).toBe('false')
  }
  expect([shows.size, sounds.size]).toEqual([11, 11])
})

test('a tap skips the show and is no move; match point is marked, and a match sounds unlike a round', async ({
  site,
  visitor,
}) => {
  // An animal's name fixes the face, and the computer has none to clash with.
  const stoat = await visitor('Otter', { ...MOTION, saved: { solo: { target: 3 } } })
  const { page } = stoat
  await stoat.makeComputerPlayRock()
  await withTimeStopped(stoat, () => stoat.open(site.home))
  const matchPoint = stoat.scoreboard.getByText('Match point')
  const skips = [
    () => stoat.button('Lizard').dispatchEvent('click'),
    () => page.mouse.click(187, 200),
    () => page.keyboard.press('4'),
  ]

  for (const [won, skip] of skips.entries()) {
    await expect(matchPoint).toBeVisible({ visible: won === 2 })
    await stoat.button('Paper').dispatchEvent('click')
    await expect(stoat.headline).toHaveText('1 2 3')
    await page.evaluate('seen.pitches = []')
    await skip()
    await stoat.expectScore(`You ${won + 1}, Computer 0`)
    expect(await page.evaluate('movesOnStage()')).toEqual([])
    await page.clock.runFor(400)
  }
  await expect(matchPoint).toBeHidden()

  const round = await page.evaluate('seen.pitches.splice(0)')
  await page.clock.runFor(1000)
  const ending = page.getByRole('dialog', { name: 'You win 3:0' })
  await expect(ending.getByRole('listitem')).toHaveText(Array(3).fill(/Paper covers Rock/))
  await expect(ending.locator('.winner [data-picture=face-otter]')).toBeVisible()
  expect(await ending.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() })
  await expect.poll(() => page.evaluate('seen.pitches.length')).toBeGreaterThan(0)
  expect(await page.evaluate('seen.pitches')).not.toEqual(round)
})

test('a viewer and a replay get the same show, large, and long names whole', async ({
  site,
  visitor,
  rival,
}) => {
  const names = ['Maximiliana Wollenberg', 'Wolfgang von Wittmundt']
  const [host, guest] = names.map((name) => rival(site, name))
  const { code } = await host.create({ settings: { target: 1, moveSeconds: 600 } })
  await guest.join(code)
  const fan = await visitor('Fan', { ...MOTION, viewport: { width: 1280, height: 720 } })
  const { page } = fan
  await withTimeStopped(fan, () => fan.open(`${site.home}r/${code}/watch`))

  await expect(page.locator('.name')).toHaveText([...names, ...names])
  const cut = await page
    .locator('.name')
    .evaluateAll((all) => all.filter((name) => name.scrollWidth > name.clientWidth).length)
  expect(cut).toBe(0)

  async function expectShow() {
    await expect(fan.headline).toHaveText('1 2 3')
    await page.clock.runFor(COUNT_MS)
    await expect(fan.headline).toHaveText('Spock vaporizes Rock')
    expect(await page.evaluate('movesOnStage().map(({ name }) => name)')).toContain('dissolve')
    expect(await fan.hand(0).evaluate((hand) => hand.offsetHeight)).toBeGreaterThan(720 / 3)
  }
  await Promise.all([playRound(host, 1, 'rock'), playRound(guest, 1, 'spock')])
  await expectShow()
  await fan.follow('Replay')
  await fan.press('Play the match')
  await expectShow()
})
