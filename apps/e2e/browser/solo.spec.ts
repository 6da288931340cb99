import en from '../../web/src/words/en.ts'
import { expectAccessible } from './stage/axe.ts'
import { expect, test } from './stage/fixtures.ts'

const MOTION = { reducedMotion: 'no-preference' }
const installClock = (page) => page.clock.install()

test('the rules follow the variant, and close by the x, Escape or a click outside', async ({
  solo,
}) => {
  const otter = await solo()
  const { page, dialog } = otter
  const closers = [
    () => otter.press('Close'),
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(5, 5),
  ]
  for (const close of closers) {
    await otter.press('Open Rules')
    await expect(dialog.getByRole('listitem')).toHaveCount(10)
    await close()
    await expect(dialog).toBeHidden()
    await expect(otter.button('Open Rules')).toBeFocused()
  }

  await otter.press('Change')
  await otter.choose('Gestures', 'Classic')
  await otter.press('Start', 'Open Rules')
  await expect(dialog.getByRole('listitem')).toHaveText([
    'Rock destroys Scissors',
    'Scissors cut Paper',
    'Paper covers Rock',
  ])
  await expect(dialog.getByRole('img', { name: /gestures in a ring/ })).toBeVisible()
  await expect(dialog.getByRole('link')).toHaveAttribute('href', /bigbangtheory\.fandom\.com/)
})

test('the ring lights up under the pointer and after a round; Restart clears the score', async ({
  solo,
}) => {
  const otter = await solo()
  const litArrows = () =>
    otter.page.locator('.lit').evaluateAll((all) => all.map(({ dataset }) => dataset.arrow))
  const styleOf = (gesture, part, property) =>
    otter
      .button(gesture)
      .evaluate((button, [at, name]) => getComputedStyle(button, at)[name], [part, property])

  await otter.button('Paper').hover()
  await expect.poll(litArrows).toEqual(['paper rock', 'paper spock'])
  expect(await styleOf('Paper', '::before', 'borderColor')).toBe('rgb(173, 216, 230)')

  for (const [gesture, headline, glow, arrows] of [
    ['Paper', 'You WIN!', 'rgb(61, 220, 132)', ['paper rock']],
    ['Lizard', 'You LOST!', 'rgb(255, 93, 108)', ['rock lizard']],
    ['Rock', "It's a DRAW!", 'none', []],
  ]) {
    await otter.press(gesture)
    await expect(otter.headline).toHaveText(headline)
    expect(await styleOf(gesture, '::after', 'boxShadow')).toContain(glow)
    expect(await litArrows()).toEqual(arrows)
  }

  await otter.expectScore('You 1, Computer 1')
  await otter.press('Restart')
  await otter.expectScore('You 0, Computer 0')
  await otter.expectToSee('Your Move 😎')
  await otter.page.reload()
  await otter.expectScore('You 0, Computer 0')
})

test('the score waits for the three-count, and the emblem turns unless motion is reduced', async ({
  solo,
}) => {
  const otter = await solo({ ...MOTION, before: installClock })
  const { page } = otter
  await otter.expectToSee('Your Move 😎')
  await otter.stopTime()

  await otter.press('Paper')
  await page.clock.runFor(659)
  await otter.expectScore('You 0, Computer 0')
  await page.clock.runFor(1)
  await otter.expectScore('You 1, Computer 0')
  await page.clock.runFor(2000)
  await otter.expectScore('You 1, Computer 0')

  const emblem = () => page.locator('header [data-play]').getAttribute('data-play')
  const first = await emblem()
  await page.clock.runFor(2000)
  const second = await emblem()
  expect(second).not.toBe(first)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.clock.runFor(4000)
  expect(await emblem()).toBe(second)
})

test('ten quick taps make one move, with or without the three-count', async ({ solo }) => {
  const otter = await solo({ before: installClock })
  await otter.expectToSee('Your Move 😎')
  await otter.stopTime()
  for (const [index, reducedMotion] of ['reduce', 'no-preference'].entries()) {
    await otter.page.emulateMedia({ reducedMotion })
    for (let tap = 0; tap < 10; tap += 1) {
      await otter.button('Paper').dispatchEvent('click')
      await otter.page.clock.runFor(150)
    }
    await otter.page.clock.runFor(1000)
    await otter.expectScore(`You ${index + 1}, Computer 0`)
  }
})

test('options are remembered, and a time limit clears the target and ends the match', async ({
  solo,
}) => {
  const otter = await solo({ before: installClock })
  await expect(otter.scoreboard).toContainText('First to 5')
  await otter.press('Change')
  await otter.choose('Time limit', '30 s')
  await otter.meet('Novice')
  await otter.page.reload()
  await expect(otter.scoreboard).toContainText('30 seconds')
  await otter.expectScore('You 0, Novice 0')
  await expect(otter.scoreboard).not.toContainText('First to')

  await otter.press('Rock')
  await expect(otter.scoreboard.getByRole('timer')).toBeVisible()
  await otter.page.clock.fastForward(30_000)
  await expect(otter.dialog).toContainText('Time is up.')
})

test('a win counts towards the personal bests, and earns a nudge', async ({ solo }) => {
  const otter = await solo({ saved: { solo: { target: 1 } } })
  const bests = otter.page.getByRole('region', { name: 'Personal bests' }).getByRole('definition')

  await otter.press('Paper')
  await expect(otter.heading('You win 1:0')).toBeVisible()
  await otter.press('Rematch', 'Paper')
  await expect(bests).toHaveText(['2 of 2', '2', '2', '1'])
  await otter.press('Rematch', 'Lizard')
  await expect(otter.heading('Computer wins 1:0')).toBeVisible()
  await expect(otter.button('Try first to 3')).toBeHidden()
  await otter.press('Close')
  await expect(otter.headline).toHaveText('Computer wins 1:0')

  await otter.page.reload()
  await otter.press('Paper')
  await expect(bests).toHaveText(['3 of 4', '1', '2', '1'])
  await otter.press('Try first to 3')
  await expect(otter.scoreboard).toContainText('First to 3')
})

test('a name that is saved in mid-match is the one that is shared', async ({ solo }) => {
  const otter = await solo({ saved: { solo: { target: 1 } } })
  await otter.press('More')
  await otter.page.getByLabel('Your name').fill('Sea otter')
  await otter.press('Save', 'Close', 'Paper')
  await otter.page.evaluate(() => (navigator.share = async (what) => (window.shared = what)))
  await otter.press('Share')
  expect(await otter.page.evaluate('shared.text')).toMatch(
    /^Sea otter wins 1:0\n.*\nhttp:\/\/game\.test:\d+\/$/s,
  )
})

test('master loads when chosen, and tells how it read the player', async ({ site, visitor }) => {
  const otter = await visitor('Otter', { saved: { solo: { bot: 'master', target: 5 } } })
  const reading = otter.page.getByRole('region', { name: 'How it read you' })
  await otter.page.clock.install()
  await otter.open(site.home)
  await expect(otter.scoreboard).toContainText('Opponent 7 of 7')

  let rounds = 0
  const isOver = () => otter.scoreboard.getByText(/You 5|Master 5/).count()
  while (rounds < 100 && !(await isOver())) {
    await otter.press('Lizard')
    await expect(otter.button(`Proof of round ${(rounds += 1)}`)).toBeAttached()
    await otter.page.clock.fastForward(400)
  }
  await expect(reading).toContainText(`You played Lizard ${rounds} times in ${rounds}.`)
  await expect(reading.getByRole('definition')).toHaveText(['100%', '20%'])
  await expectAccessible('reading', otter.page, { colorScheme: 'light', width: 320, height: 568 })
})

test('a match too short to show a habit offers no reading', async ({ site, visitor }) => {
  const saved = { solo: { bot: 'master', target: null, timeLimitSeconds: 30 } }
  const otter = await visitor('Otter', { saved })
  await otter.page.clock.install()
  await otter.open(site.home)
  await otter.press('Rock')
  await expect(otter.scoreboard.getByRole('timer')).toBeVisible()
  await otter.page.clock.fastForward(30_000)
  await expect(otter.button('Share')).toBeVisible()
  await expect(otter.text('How it read you')).toBeHidden()
})

test('if a bot’s code does not arrive, the page says so and plays the random one', async ({
  solo,
}) => {
  const otter = await solo()
  otter.expectNetworkErrors()
  await otter.page.route('**/all-bots-*', (route) => route.abort())
  await otter.press('Change')
  await otter.meet('Master')
  await otter.expectToSee('That part of the game did not load')
  await otter.press('Paper')
  await otter.expectScore('You 1, Computer 0')
})

test('the cheat works typed or from a long press, and counts for nothing', async ({ solo }) => {
  const otter = await solo({ saved: { solo: { target: 2 } } })
  await otter.expectToSee('Your Move 😎')
  await otter.page.keyboard.type('BomB')
  await otter.expectToSee('Bomb beats Rock')
  await expect(otter.button('Rock')).toBeEnabled()

  await otter.page.locator('header [data-play]').hover()
  await otter.page.mouse.down()
  const box = otter.page.getByLabel('Your move')
  await box.fill('banana')
  await otter.page.mouse.up()
  await box.press('Enter')
  await otter.expectToSee('That is not a move here. Try Rock, Paper, Scissors, Lizard, Spock.')
  await box.fill(' bomb ')
  await box.press('Enter')
  await expect(otter.dialog).toContainText('does not count')
  await otter.press('Close', 'More')
  await expect(otter.page.getByRole('switch').first()).toBeVisible()
  await expect(otter.text('Matches won')).toBeHidden()
})

test('keys, sound and vibration work until switched off, which is remembered', async ({ solo }) => {
  const countCues = () => {
    window.cues = { notes: 0, buzzes: 0 }
    OscillatorNode.prototype.start = () => (window.cues.notes += 1)
    OscillatorNode.prototype.stop = () => undefined
    navigator.vibrate = () => (window.cues.buzzes += 1)
  }
  const otter = await solo({ before: (page) => page.addInitScript(countCues) })
  const { page } = otter
  await otter.expectToSee('Your Move 😎')
  await page.keyboard.press('5')
  await otter.expectToSee('Spock vaporizes Rock')
  // Two notes for the win, and two in the beam.
  await expect.poll(() => page.evaluate('cues')).toEqual({ notes: 4, buzzes: 1 })

  await otter.press('More')
  await otter.unfold()
  await page.getByRole('switch', { name: 'Keys 1 to 5 play' }).uncheck()
  await page.getByRole('switch', { name: 'Sound and vibration' }).uncheck()
  await page.reload()
  await otter.expectScore('You 1, Computer 0')
  await page.keyboard.press('5')
  await otter.press('Lizard')
  await otter.expectScore('You 1, Computer 1')
  expect(await page.evaluate('cues')).toEqual({ notes: 0, buzzes: 0 })
})

test('only a returning visitor gets a dot, for the features they have not seen', async ({
  solo,
}) => {
  const newcomer = await solo()
  await newcomer.press('More')
  await expect(newcomer.button('Decide for me')).toBeVisible()
  await expect(newcomer.button('What’s new')).toBeHidden()

  const regular = await solo({
    saved: { news: { seen: Object.keys(en.news.items).filter((item) => item !== 'sameDevice') } },
  })
  await regular.press('More something new', 'What’s new')
  await expect(regular.dialog.getByRole('listitem')).toHaveText([
    'Two people can play on one device.',
  ])
  await regular.page.reload()
  await expect(regular.button('More')).toBeVisible()
})

test('damaged settings fall back one by one, and a later version’s are kept', async ({ solo }) => {
  const stored = { variant: 'classic', target: -4, bot: 'oracle', theme: 'from the future' }
  const otter = await solo({ saved: { solo: stored, records: [], history: { finished: 7 } } })
  await expect(otter.scoreboard).toContainText('Opponent 1 of 7 · First to 5')
  await expect(otter.button('Spock')).toBeHidden()
  await otter.press('Change', 'Start')
  const saved = await otter.page.evaluate(() => JSON.parse(localStorage['rpsls:web:1:solo']))
  expect(saved).toMatchObject({ target: 5, theme: 'from the future' })
})

test('two people share a device, and neither sees the other’s move', async ({ solo }) => {
  const otter = await solo()
  const { page } = otter
  await otter.press('Same device')
  await page.getByLabel('Player 1').fill('Lynx')
  await otter.choose('First to', '1')
  await page.getByLabel("What's at stake?").fill('Last biscuit')
  await otter.press('Start', 'I am Lynx', 'Lizard')

  await otter.expectToSee('Pass the device to Player 2')
  await expect(otter.hand(0)).toHaveAttribute('data-face', 'sealed')
  await otter.press('I am Player 2')
  await expect(page.locator('.lit, .ring .sealed, .ring button:focus')).toHaveCount(0)
  await otter.press('Spock')
  await expect(otter.heading('Lynx wins 1:0')).toBeVisible()
  await expect(otter.dialog).toContainText('Last biscuit: Player 2 lost')
  await otter.press('Rematch')
  await expect(otter.scoreboard).toContainText('Series 1:0')
  await expect(otter.button('I am Lynx')).toBeVisible()
})

test('two people at one device are each told how it read them @soak', async ({ solo }) => {
  const otter = await solo()
  await otter.press('Same device')
  await otter.page.getByLabel('Player 1').fill('Lynx')
  await otter.choose('First to', '5')
  await otter.press('Start')
  for (let round = 0; round < 5; round++)
    await otter.press('I am Lynx', 'Paper', 'I am Player 2', 'Rock')
  const readingOf = (name) => otter.page.getByRole('region', { name: `How it read you, ${name}` })
  await expect(readingOf('Lynx')).toContainText('You played Paper 5 times in 5.')
  await expect(readingOf('Player 2')).toContainText('You played Rock 5 times in 5.')
})

test('a match on one device outlives a reload, a double tap and a stray Restart', async ({
  solo,
}) => {
  const otter = await solo()
  const { page } = otter
  await otter.press('Same device')
  await otter.choose('First to', '5')
  await otter.press('Start', 'I am Player 1', 'Paper', 'I am Player 2', 'Rock')
  await otter.expectScore('Player 1 1, Player 2 0')
  await page.reload()
  await otter.expectScore('Player 1 1, Player 2 0')
  expect(await page.evaluate(() => localStorage['rpsls:web:1:friend'])).toBeUndefined()

  await otter.button('I am Player 1').evaluate(async (button) => {
    button.click()
    await Promise.resolve()
    document.querySelector('.ring button').click()
  })
  await otter.press('Restart', 'Keep playing', 'Lizard', 'I am Player 2', 'Spock')
  await otter.expectScore('Player 1 2, Player 2 0')
  await otter.press('Restart', 'Start again')
  await otter.expectScore('Player 1 0, Player 2 0')
})

test('Decide for me plays for two options', async ({ site, visitor }) => {
  const otter = await (await visitor('Otter')).open(site.home)
  await otter.press('More', 'Decide for me')
  await otter.page.getByLabel('Option 1').fill('Beach')
  await otter.press('Decide')
  await otter.expectToSee('Each option needs a name.')
  await otter.page.getByLabel('Option 2').fill('Hills')
  await otter.press('Decide')

  const headline = otter.dialog.locator('.headline')
  await expect(headline).toHaveText(/^(Beach|Hills) wins 1:0$/)
  await expect(otter.dialog.getByText('Verified', { exact: true })).toBeHidden()
  const winner = (await headline.innerText()).startsWith('Beach') ? 0 : 1
  await expect(otter.dialog.locator('.hand').nth(winner)).toHaveAttribute('data-outcome', 'win')
  await expect(otter.dialog.locator('.hand').nth(winner)).toBeVisible()
})
