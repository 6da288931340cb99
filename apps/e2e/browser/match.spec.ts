import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { checkReceipt } from '@rpsls/rules'
import { expect, playRound, test } from './stage/fixtures.ts'

test('Resign asks first; a rematch offer goes when its maker does', async ({ match }) => {
  const { otter, heron, code } = await match()
  await expect(otter.button('Restart')).toBeHidden()
  await otter.press('More', 'Resign', 'Keep playing', 'More')
  await otter.page.getByLabel('Your name').fill('Sea otter')
  await otter.press('Save')
  await heron.until(({ table }) => table.room.seats[1].name === 'Sea otter')
  expect(heron.state.table.room.match.result).toBeNull()
  await otter.press('Resign')
  await expect(otter.heading('Resign this match?')).toBeVisible()
  await otter.press('Resign')
  await expect(otter.dialog).toContainText('You resigned at 0:0.')

  await heron.rematch()
  await expect(otter.dialog).toContainText('Heron wants to play again')
  await heron.leave()
  await expect(otter.dialog).toContainText('Heron has left')
  await heron.join(code)
  await expect(otter.dialog.getByRole('status')).toBeEmpty()

  await Promise.all([otter.press('Rematch'), heron.rematch()])
  await expect(otter.dialog).toBeHidden()
  await expect(otter.scoreboard).toContainText('Round 1 · First to 3 · Series 0:1')
})

test('a proof holds, and the replay steps through, checks and hands over the receipt', async ({
  match,
}) => {
  const { otter, heron } = await match({ settings: { target: 2 } })
  const { page } = otter
  await Promise.all([otter.press('Paper'), playRound(heron, 1, 'spock')])
  await otter.press('Verified')
  await expect(otter.dialog.locator('code')).toHaveCount(4)
  const [seal, inside] = await otter.dialog.locator('code').allInnerTexts()
  expect(inside).toContain(':paper:')
  expect(createHash('sha256').update(inside.trim()).digest('hex')).toBe(seal)
  await otter.press('Close', 'Rock')
  await playRound(heron, 2, 'lizard')

  await otter.follow('Leave')
  await otter.press('More', 'Recent matches')
  await otter.follow(/Won 2:0 Against Heron/)
  await otter.expectToSee('Checked in this browser: 2 rounds verified.')
  await otter.expectScore('Heron 0, Otter 0')
  await otter.press('Next round')
  await expect(otter.headline).toHaveText('Paper disproves Spock')
  await otter.press('Next round')
  await expect(otter.headline).toHaveText('Otter wins 2:0')
  await otter.press('Previous round')
  await otter.expectScore('Heron 0, Otter 1')

  const [download] = await Promise.all([page.waitForEvent('download'), otter.follow('Download')])
  const receipt = JSON.parse(await readFile(await download.path(), 'utf8'))
  expect(checkReceipt(receipt)).toMatchObject({ sound: true, verifiedRounds: 2 })

  receipt.rounds[1].moves[0].gesture = 'scissors'
  await page.route('**/api/matches/*', (route) => route.fulfill({ json: receipt }))
  await page.reload()
  await otter.expectToSee('This receipt does not add up', 'At round 2')
})

test('a match that ended while the player was away is shown once, and stays among their recent ones', async ({
  site,
  match,
}) => {
  const { otter, heron } = await match()
  await otter.page.goto('about:blank')
  await heron.resign()
  await match({ otter, name: 'Lynx' })
  await otter.open(site.home)
  const games = otter.page.getByRole('region', { name: 'Your games' }).getByRole('link')
  await expect(games).toHaveText([/Lynx.*Your turn/s, /Heron.*Won 0:0/s])
  await otter.press('Dismiss')
  await otter.page.reload()
  await expect(games).toHaveText([/Lynx/])
  await otter.press('More', 'Recent matches')
  await expect(otter.dialog.getByRole('link')).toContainText(['Won 0:0 Against Heron'])
})

test('odd names and stakes are visible, inert, told apart and within 320 px', async ({
  visitor,
  match,
}) => {
  const MARKUP = '<img src=x onerror=a()>'
  const otter = await visitor('Otter', { viewport: { width: 320, height: 568 } })
  const { heron } = await match({ otter, settings: { stake: MARKUP + '﷽'.repeat(50) } })
  await playRound(heron, 1, 'rock')
  const shown = otter.scoreboard.locator('.name').last()
  const ringBox = () => otter.page.getByRole('group', { name: 'Choose a gesture' }).boundingBox()
  await otter.expectToSee('Heron has sealed a move')
  const ring = await ringBox()

  for (const [name, expected] of [
    [MARKUP, MARKUP],
    ['\u200B\u3164 ', /^[A-Z][a-z]+( \(1\))?$/],
    ['\u202Eשלום', '\u2068שלום\u2069'],
    ['👨‍👩‍👧‍👦🏳️‍🌈', '👨‍👩‍👧‍👦🏳️‍🌈'],
    ['W'.repeat(24), 'W'.repeat(24)],
    ['﷽'.repeat(24), /﷽{24}/],
    ['Otter', 'Otter (1)'],
    ['computer', 'computer (1)'],
    ['You', 'You (1)'],
  ]) {
    await heron.rename(name)
    await expect(shown).toHaveText(expected)
    expect(await otter.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
    expect(await ringBox()).toEqual(ring)
  }
  await expect(otter.scoreboard).toContainText(MARKUP)
  await expect(otter.page.locator('img')).toHaveCount(0)
})

test('a whole match is played by keyboard, and each round is spoken once', async ({
  site,
  visitor,
  rival,
}) => {
  const otter = await visitor('Otter')
  const { page } = otter
  const heron = rival(site)
  await page.clock.install()
  const { code } = await heron.create({ settings: { target: 1 } })
  const spoken = (text) => expect(page.getByRole('status').filter({ hasText: text })).toHaveCount(1)

  async function activate(name) {
    const button = otter.button(name)
    await expect(button).toBeEnabled()
    for (let tabs = 0; tabs < 20; tabs += 1) {
      if (await button.evaluate((element) => element === document.activeElement)) break
      await page.keyboard.press('Tab')
    }
    await expect(button).toBeFocused()
    await page.keyboard.press('Enter')
  }

  await otter.open(`${site.home}r/${code}`)
  await activate('Join match')
  const gestures = page.getByRole('group', { name: 'Choose a gesture' }).getByRole('button')
  await expect(gestures).toHaveText(['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock'])

  for (const round of [1, 2]) {
    await playRound(heron, round, 'lizard')
    await spoken('Heron has sealed a move')
    await activate('Lizard')
    await spoken(`Round ${round}: You played Lizard, Heron played Lizard, a draw; You 0, Heron 0.`)
    await expect(otter.button('Lizard')).toBeFocused()
  }
  await playRound(heron, 3, 'paper')
  await spoken('Heron has sealed a move')
  await page.clock.setSystemTime(Date.now() + 51_000)
  await spoken('Ten seconds left.')
  await activate('Lizard')
  await expect(page.getByRole('dialog', { name: 'You win 1:0' })).toBeVisible()
  await activate('Rematch')
  await heron.rematch()
  await expect(otter.button('Lizard')).toBeFocused()
})
