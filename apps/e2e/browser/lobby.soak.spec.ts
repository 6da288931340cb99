import { expect, playRound, test } from './stage/fixtures.ts'

const NO_BOT_SOON = ['--bot-wait', '600']

test('alone on a server, Quick match says so and offers the bot at once', async ({
  ownSite,
  visitor,
}) => {
  const otter = await (await visitor('Otter')).open((await ownSite(...NO_BOT_SOON)).home)
  await otter.press('Quick match')
  await otter.expectToSee('Nobody else is here right now.')
  await expect(otter.dialog.getByRole('timer')).toHaveText(/^\s*(10:00|9:\d\d)\s*$/)
  await expect(otter.text('Live now')).toBeHidden()
  await otter.press('Play the bot now')
  await expect(otter.button('Wait for a person')).toBeVisible()
  await otter.expectScore('You 0, Computer 0')
})

test('one who waits while playing a bot is asked before a pairing takes them away', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await (await visitor('Otter')).open(site.home)
  await otter.press('Quick match', 'Keep waiting while I play a bot', 'Rock')
  await expect(otter.button('Proof of round 1')).toBeVisible()
  await expect(otter.button('Still looking…')).toBeVisible()
  await otter.page.evaluate(() => (navigator.vibrate = () => (window.hasChimed = true)))

  await rival(site).queue({ fallback: false })
  await expect(otter.heading('A person is ready to play')).toBeVisible()
  await expect(otter.page).toHaveURL(site.home)
  await otter.press('Play them')
  await otter.expectScore('You 0, Heron 0')
  expect(await otter.page.evaluate('window.hasChimed')).toBe(true)
})

test('the wait for a person outlasts a look at it, and ends with a match against a friend', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await (await visitor('Otter')).open(site.home)
  const heron = rival(site)
  await heron.watchLobby()
  const untilWaiting = (count) => heron.until(({ lobby }) => lobby?.waiting === count)
  const wait = ['Quick match', 'Keep waiting while I play a bot', 'Still looking…']
  await otter.press(...wait)
  await untilWaiting(1)
  await otter.press('Stop waiting')
  await untilWaiting(0)

  await otter.press(...wait, 'Close')
  await expect(otter.button('Still looking…')).toBeVisible()
  await untilWaiting(1)
  await otter.press('Play a friend')
  await heron.join((await otter.sharedLink()).slice(-6))
  await untilWaiting(0)
})

test('a host who plays a bot meanwhile is told when their friend comes', async ({
  site,
  visitor,
  rival,
}) => {
  const otter = await visitor('Otter')
  const code = (await otter.invite(site.home)).slice(-6)
  await otter.follow('Play a bot instead')
  await expect(otter.button('Rock')).toBeVisible()
  const heron = rival(site)
  await heron.watch(code)
  await heron.until(({ table }) => !table.room.seats[0].online)
  await heron.join(code)
  await expect(otter.heading('A person is ready to play')).toBeVisible()
  await otter.press('Close')
  await otter.follow(/Heron Is waiting for you/)
  await otter.expectScore('You 0, Heron 0')

  await heron.resign()
  await otter.press('Close', 'Rematch')
  await otter.expectToSee('to accept…')
})

test('a person who arrives just as the bot is chosen is freed at once', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await visitor('Otter')
  const heron = rival(site)
  const sent = []
  let pairing
  const freed = heron.until(({ closed }) => closed?.reason)
  await otter.page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage(async (frame) => {
      sent.push(frame)
      if (frame.includes('queue:leave') && !pairing) {
        await heron.queue({ fallback: false })
        pairing = await heron.until(({ table, matched }) => table && matched)
      }
      server.send(frame)
    })
  })
  await otter.open(site.home)
  await otter.press('Quick match')
  await expect(otter.dialog.getByRole('timer')).toBeVisible()
  await otter.press('Play the bot now')

  await expect(otter.button('Wait for a person')).toBeVisible()
  await otter.press('Paper')
  await expect(otter.button('Verified')).toBeVisible()
  await expect(otter.scoreboard).toContainText('Computer')
  expect(pairing.opponent).toBe('human')
  expect(await freed).toBe('withdrawn')
  expect(sent.join().match(/room:(create|join)/g)).toEqual(['room:create'])
})

test('Quick match in two tabs is one ticket, until the second plays as a guest', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await (await visitor('Otter')).open(site.home)
  await otter.press('Quick match')
  await expect(otter.dialog.getByRole('timer')).toBeVisible()

  const second = await (await otter.newTab()).open(site.home)
  await second.press('Quick match')
  await second.expectToSee('You are the same player as in your other tab')
  const onlooker = rival(site)
  await onlooker.watchLobby()
  expect((await onlooker.until(({ lobby }) => lobby)).waiting).toBe(1)

  await second.press('Play as a guest in this tab')
  await second.expectScore('You 0, Otter 0')
  await expect(otter.page).toHaveURL(second.page.url())
})

test('the live list moves by itself with no socket, and one win is not ranked', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite()
  const otter = await visitor('Otter')
  const sockets = []
  otter.page.on(
    'request',
    (request) => request.url().includes('socket.io') && sockets.push(request),
  )
  otter.page.on('websocket', (socket) => sockets.push(socket))
  await otter.page.clock.install()
  await otter.open(site.home)
  const [lynx, wren] = [rival(site, 'Lynx'), rival(site, 'Wren')]
  const { code } = await lynx.create({ settings: { listed: true, target: 2 } })
  await wren.join(code)
  const play = (round) =>
    Promise.all([playRound(lynx, round, 'rock'), playRound(wren, round, 'paper')])

  const live = otter.page.getByRole('region', { name: 'Live now' }).getByRole('link')
  const expectLive = (text) =>
    expect(async () => {
      await otter.page.clock.fastForward(5000)
      await expect(live).toContainText(text, { timeout: 500 })
    }).toPass({ timeout: 30_000 })
  await expectLive('Lynx 0:0 Wren')
  await expect(live).toHaveAttribute('href', `${site.home}r/${code}/watch`)
  await play(1)
  await expectLive('Lynx 0:1 Wren')
  await play(2)
  await wren.until(({ table }) => table.room.match.result)
  await otter.press('Leaderboard')
  await otter.expectToSee('Nobody is ranked yet')
  expect(sockets).toEqual([])
})
