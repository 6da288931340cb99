import { connect } from '@rpsls/client/socket'
import { expect, playRound, test } from './stage/fixtures.ts'

test('a preview of an invite has the host, the stake as text and a picture, and leaves the seat free', async ({
  site,
  visitor,
  rival,
}) => {
  const [name, stake] = ['"><b>{stake} $& Zoë', `Loser's <script>"tea" &amp; {host}`]
  const { code } = await rival(site, name).create({ settings: { stake } })
  const { page } = await (await visitor('Preview')).open(`${site.home}r/${code}`)
  await expect(page.getByRole('button', { name: 'Join match' })).toBeVisible()
  expect((await (await fetch(`${site.url}api/rooms/${code}`)).json()).seats[1]).toBeNull()

  const tag = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute('content')
  expect(await tag('title')).toBe(`${name} invites you to Rock Paper Scissors Lizard Spock`)
  expect(await tag('description')).toBe(`At stake: ${stake}`)
  expect(await tag('image')).toBe(`${site.home}preview.png`)
  expect((await fetch(`${site.url}preview.png`)).headers.get('content-type')).toBe('image/png')

  await rival(site, 'Lynx').join(code)
  await page.reload()
  expect(await tag('title')).toContain(`${name} against Lynx`)
  await page.goto(site.home)
  expect(await tag('title')).toBe('Play Rock Paper Scissors Lizard Spock')
})

test('over plain HTTP a link is copied or shared, and "Copied" shows only if it was', async ({
  site,
  visitor,
}) => {
  const otter = await visitor('Otter')
  const { page } = otter
  await page.addInitScript(() => (navigator.share = async (what) => (window.shared = what)))
  const link = await otter.invite(site.home)
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible()
  await otter.press('Share link')
  expect(await page.evaluate('shared.url')).toBe(link)

  await otter.press('Copy link')
  await expect(otter.button('Copied')).toBeVisible()
  await page.getByLabel("What's at stake?").press('ControlOrMeta+v')
  await expect(page.getByLabel("What's at stake?")).toHaveValue(link)

  await page.getByLabel("What's at stake?").clear()
  await page.evaluate(() => (document.execCommand = () => false))
  await otter.press('Copied')
  await otter.expectToSee('This browser would not copy')
  await expect(otter.button('Copy link')).toBeVisible()
})

test('on localhost the invite uses the public address, and says how far it reaches', async ({
  site,
  ownSite,
  visitor,
}) => {
  const otter = await visitor('Otter')
  await otter.invite(site.url)
  await otter.expectToSee('This link works on this device only')

  const atHome = await ownSite('--public-url', 'http://192.168.1.20:3000/rps')
  expect(await otter.invite(atHome.url)).toMatch(/^http:\/\/192\.168\.1\.20:3000\/rps\/r\/\w{6}$/)
  await otter.expectToSee('Works on this network only')
})

test('a code opens its room however it is typed or pasted', async ({ site, visitor, rival }) => {
  const { code } = await rival(site).create()
  const otter = await (await visitor('Otter')).open(site.home)
  const box = otter.page.getByLabel('Code or link')
  const untidy = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase()

  for (const typed of [untidy, `Play me! ${site.home}r/${code}?from=chat`]) {
    await otter.press('Enter a code')
    await box.fill('abc')
    await box.press('Enter')
    await otter.expectToSee('A code has six letters and digits')
    await box.fill(typed)
    await box.press('Enter')
    await expect(otter.heading('Heron invites you')).toBeVisible()
    await otter.page.goBack()
  }
})

test('a room that is full, gone or mistyped says so and offers the next step', async ({
  site,
  visitor,
  rival,
}) => {
  const { code } = await rival(site).create()
  await rival(site, 'Lynx').join(code)
  const otter = await visitor('Otter')
  otter.expectNetworkErrors()

  for (const path of ['r/BBBBBB', 'r/BBBBBB/watch', 'r/oops']) {
    await otter.open(site.home + path)
    await otter.expectToSee('No such room', 'It may be mistyped, or the room has closed')
    await expect(otter.button('Enter a code')).toBeVisible()
  }
  await otter.open(`${site.home}r/${code}`)
  await otter.expectToSee('This room is full')
  await otter.press('Watch')
  await otter.expectScore('Heron 0, Lynx 0')
})

test('a limit that is hit is named on screen', async ({ site, visitor, afterwards }) => {
  const otter = await (await visitor('Otter')).open(site.home)
  await otter.expectToSee('Your Move 😎')
  const token = await otter.page.evaluate(() => localStorage[`rpsls:1:${location.href}|token`])
  const sameOtter = connect(site.url, { token })
  afterwards(() => sameOtter.close())
  let reply = { ok: true }
  for (let rooms = 0; reply.ok && rooms <= 50; rooms += 1)
    reply = await sameOtter.create({ bot: 'random' })

  await otter.press('Play a friend')
  expect(reply.error.message).toContain('50')
  await otter.expectToSee(reply.error.message)
})

test('under a proxy’s prefix, pages, assets, the socket and links all keep it', async ({
  site,
  relay,
  visitor,
  rival,
}) => {
  const [{ home }, otter] = await Promise.all([relay({ prefix: '/games/rps' }), visitor('Otter')])
  const link = await otter.invite(home)
  const code = link.slice(-6)
  expect(link).toBe(`${home}r/${code}`)
  const heron = rival(site)
  await heron.join(code)
  await otter.page.reload()
  await otter.press('Invite viewers')
  await otter.open(await otter.sharedLink())
  await expect(otter.page).toHaveURL(`${link}/watch`)
  await heron.resign()
  await otter.follow('Replay')
  await otter.page.reload()
  await otter.expectToSee('Checked in this browser')
  await otter.follow('Rock Paper Scissors Lizard Spock')
  await expect(otter.page).toHaveURL(home)
})

test('a stake on the invite makes it one round, and the ending says whom it falls on', async ({
  site,
  visitor,
}) => {
  const STAKE = 'Loser does the dishes'
  const [otter, heron] = await Promise.all([visitor('Otter'), visitor('Heron')])
  await otter.invite(site.home)
  await otter.page.getByLabel("What's at stake?").fill(STAKE)
  await otter.expectToSee('First to 1')

  await heron.open(await otter.sharedLink())
  await heron.expectToSee(STAKE)
  await heron.press('Join match', 'Rock')
  await expect(heron.scoreboard).toContainText(STAKE)
  await otter.press('Paper')
  await expect(otter.dialog).toContainText(`You win 1:0`)
  await expect(otter.dialog).toContainText(`${STAKE}: that’s Heron`)
  await expect(heron.dialog).toContainText(`${STAKE}: that’s you`)
})

test('an invite’s options are remembered, all but the stake', async ({ site, visitor }) => {
  const otter = await visitor('Otter')
  await otter.invite(site.home)
  await otter.press('Change')
  await otter.choose('Gestures', 'Classic')
  await otter.choose('First to', '5')
  await otter.press('Save')
  await otter.expectToSee('First to 5 · Classic')
  await otter.invite(site.home)
  await otter.page.getByLabel("What's at stake?").fill('Window seat')
  await otter.expectToSee('First to 1 · Classic')
  await otter.press('Change', 'Save')
  await otter.press('Keep First to 5')
  await otter.expectToSee('First to 5 · Classic')
  await otter.page.reload()
  await expect(otter.page.getByLabel("What's at stake?")).toHaveValue('Window seat')
  await otter.invite(site.home)
  await otter.expectToSee('First to 5 · Classic · Change')
})

test('Hide my move masks the invite, the hover and the chosen gesture', async ({
  site,
  visitor,
  rival,
}) => {
  const otter = await (await visitor('Otter')).open(site.home)
  const { page } = otter
  await otter.press('More')
  await otter.unfold()
  await page.getByRole('switch', { name: 'Hide my move' }).check()
  await otter.press('Close', 'Play a friend')
  await otter.expectToSee('The invite is hidden')
  const code = page.url().slice(-6)
  expect((await page.locator('body').innerText()).replaceAll(' ', '')).not.toContain(code)
  await expect(page.getByRole('img', { name: 'QR code' })).toBeHidden()

  const heron = rival(site)
  await heron.join(code)
  await expect(otter.button('Paper')).toBeEnabled()
  const ring = page.getByRole('group', { name: 'Choose a gesture' })
  const looks = () =>
    ring.evaluate((root) =>
      [...root.querySelectorAll('button, path')].flatMap((part) =>
        [null, '::before'].map((pseudo) => {
          const { borderColor, outlineStyle, stroke, scale } = getComputedStyle(part, pseudo)
          return [borderColor, outlineStyle, stroke, scale].join()
        }),
      ),
    )
  const untouched = await looks()
  await otter.press('Paper')
  await expect(otter.hand(0)).toHaveAttribute('data-face', 'sealed')
  expect(await looks()).toEqual(untouched)
  await playRound(heron, 1, 'rock')
  await otter.expectToSee('Paper covers Rock')
})

test('Let others watch moves the solo game to the server, with a link', async ({
  site,
  visitor,
}) => {
  const otter = await visitor('Otter', { saved: { solo: { variant: 'classic', target: 10 } } })
  await otter.open(site.home)
  await otter.press('More', 'Let others watch')
  const fan = await (await visitor('Wren')).open(await otter.sharedLink())
  await fan.expectScore('Otter 0, Computer 0')
  await expect(fan.scoreboard).toContainText('First to 10')
  await otter.press('Close', 'Rock')
  await expect(fan.button('Verified')).toBeVisible()
  await otter.press('Restart')
  await fan.expectToSee('Waiting for the first moves')
})
