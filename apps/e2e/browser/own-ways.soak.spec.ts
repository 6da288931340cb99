// What a browser, a keyboard or a mouse does in its own way.
import { expect, playRound, test } from './stage/fixtures.ts'

/** Does as Chrome's translator does: takes each text out, and puts in its own. */
function translate() {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT)
  const all = []
  while (texts.nextNode()) all.push(texts.currentNode)
  for (const text of all.filter(({ data }) => data.trim())) {
    if (text.parentElement.closest('font')) continue
    const font = document.createElement('font')
    font.innerHTML = '<font></font>'
    font.firstChild.textContent = text.data
    text.replaceWith(font)
  }
}

test('under a translator, the score, the words and the clock stay true', async ({
  visitor,
  match,
}) => {
  const stoat = await visitor('Stoat')
  const { page } = stoat
  await page.clock.install()
  const { heron } = await match({ stoat, settings: { moveSeconds: 600 } })
  const clock = page.getByRole('timer')

  for (const [at, gesture] of ['rock', 'spock'].entries()) {
    await page.evaluate(translate)
    await playRound(heron, at + 1, gesture)
    await expect(clock).toBeVisible()
    await page.evaluate(translate)
    const before = await clock.innerText()
    await page.clock.fastForward(2000)
    await expect(clock).not.toHaveText(before)
    await expect(clock).toHaveText(/^\s*\d+:\d\d\s*$/)
    await stoat.press('Paper')
    await expect(stoat.scoreboard.locator('.score')).toHaveText(`${at + 1}:0`)
  }
  await expect(page.locator('.stage')).toHaveText(
    /^\s*You WIN!\s+Paper disproves Spock\s+Verified\s*$/,
  )
  await expect(stoat.scoreboard.locator('.score')).toHaveAttribute('translate', 'no')
})

test('keys go by their place, on a French, a Russian or a number pad', async ({ solo }) => {
  const stoat = await solo()
  const strike = (key, code) => stoat.page.dispatchEvent('body', 'keydown', { key, code })
  for (const [key, code, result] of [
    ['&', 'Digit1', 'Both chose Rock'],
    ['é', 'Digit2', 'Paper covers Rock'],
    ["'", 'Digit4', 'Rock crushes Lizard'],
    ['5', 'Numpad5', 'Spock vaporizes Rock'],
  ]) {
    await expect(stoat.button('Rock')).toBeEnabled()
    await strike(key, code)
    await expect(stoat.page.locator('.stage')).toContainText(result)
  }
  await expect(stoat.button('Rock')).toBeEnabled()
  await stoat.page.evaluate(() => {
    for (const [key, code] of [
      ['и', 'KeyB'],
      ['щ', 'KeyO'],
      ['ь', 'KeyM'],
      ['и', 'KeyB'],
    ]) {
      dispatchEvent(new KeyboardEvent('keydown', { key, code }))
    }
  })
  await stoat.expectToSee('Bomb beats Rock')
})

test('in high contrast, the pips and the pictures show', async ({ solo }) => {
  const stoat = await solo({ forcedColors: 'active' })
  await stoat.press('Paper')
  await stoat.expectScore('You 1, Computer 0')
  const styles = (selector, property) =>
    stoat.page
      .locator(selector)
      .evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property)

  const [board] = await styles('.board section', 'backgroundColor')
  const [won, open] = await styles('.pips span', 'backgroundColor')
  expect([board, open]).not.toContain(won)
  expect(await styles('.pips span', 'borderTopColor')).toEqual(Array(10).fill(won))
  const pictures = await styles('[data-picture]', 'backgroundImage')
  expect(pictures.length).toBeGreaterThan(10)
  for (const picture of pictures) expect(picture).toMatch(/\.svg"\)$/)
})

test('on one device, neither the ring nor the mouse gives the first move away', async ({
  site,
  visitor,
}) => {
  const stoat = await visitor('Stoat', { viewport: { width: 1280, height: 720 } })
  const { page } = stoat
  await page.clock.install()
  // Chance comes out differently at each draw, and the same in each run.
  await page.addInitScript(() => {
    let draws = 0
    crypto.getRandomValues = (bytes) => bytes.map(() => (draws += 1) * 37 + (draws >> 8))
  })
  await stoat.open(`${site.home}#/same-device`)
  await stoat.press('Start')
  const placeOf = async (name) => JSON.stringify(await stoat.button(name).boundingBox())
  const lizardsPlaces = new Set()

  // Whichever way chance turns the first ring, the second is the same.
  const secondRings = new Set()
  for (let round = 0; round < 3; round += 1) {
    await stoat.press('I am Player 1')
    lizardsPlaces.add(await placeOf('Lizard'))
    await stoat.press('Lizard')
    await expect(stoat.button('I am Player 2')).toBeEnabled()
    await page.keyboard.press('Enter')
    secondRings.add(await placeOf('Lizard'))
    await stoat.button('Lizard').hover()
    await expect(page.locator('.lit, .telling, .ring .sealed, .ring button:focus')).toHaveCount(0)
    await stoat.press('Lizard')
  }
  expect(lizardsPlaces.size).toBeGreaterThan(1)
  expect(secondRings.size).toBe(1)
})
