import { expect, test } from './stage/fixtures.ts'

const NO_BOT_SOON = ['--bot-wait', '600']
const WAIT = ['Quick match', 'Keep waiting while I play a bot']

/** The commands of that name that the page has sent. */
function commandsOf(page) {
  const frames = []
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(payload)))
  return (name) =>
    frames.filter((frame) => frame.includes(name)).map((frame) => JSON.parse(/\[.*/.exec(frame))[1])
}

/** Resolves with why the client's pairing closed, and takes it out of the queue. */
function whyClosed(client) {
  return client.until(({ closed }) => closed?.reason).finally(() => client.leaveQueue())
}

test('saying no to a stranger, by any way, frees them at once and bars nobody', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await (await visitor('Otter')).open(site.home)
  const heron = rival(site)
  await otter.press(...WAIT)
  await heron.queue({ fallback: false })
  await heron.until(({ table }) => table)
  let closing = whyClosed(heron)
  await otter.press('Stay here')
  expect(await closing).toBe('withdrawn')

  // Lynx is slow to come. After a reload, the room is still no invite.
  const lynx = rival(site, 'Lynx')
  await lynx.queue({ fallback: false, autoJoin: false })
  await otter.press('Quick match')
  await otter.expectToSee('Waiting for Lynx')
  await otter.page.reload()
  await otter.expectToSee('Waiting for Lynx')
  await lynx.watch(lynx.state.matched.code)
  closing = whyClosed(lynx)
  await otter.follow('Play a bot instead')
  expect(await closing).toBe('withdrawn')
  await otter.press('More', 'Recent matches')
  await otter.expectToSee('Matches that you finish online')
  await expect(otter.page.getByRole('region', { name: 'Your games' })).toBeHidden()
})

test('when a partner says no and the search is closed, it waits for a person and says so', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await visitor('Otter')
  const sent = commandsOf(otter.page)
  const lynx = rival(site, 'Lynx')
  await lynx.queue({ fallback: false, autoJoin: false })
  await otter.open(site.home)
  await otter.press('Quick match')
  await otter.expectToSee('Waiting for Lynx')
  await lynx.decline(lynx.state.matched.code)
  await otter.expectToSee('Your opponent chose not to play', 'A bot steps in after')
  await otter.press('Close')
  await expect(otter.button('Still looking…')).toBeVisible()
  await expect.poll(() => sent('queue:join').at(-1).fallback).toBe(false)

  // This one has gone by the time that the answer is yes.
  await lynx.queue({ fallback: false, autoJoin: false })
  await otter.expectToSee('A person is ready to play')
  await lynx.decline((await lynx.until(({ matched }) => matched)).code)
  await otter.press('Play them')
  await otter.expectToSee('That person has gone')
  await rival(site).queue({ fallback: false })
  await otter.press('Play them')
  await otter.expectScore('You 0, Heron 0')
})

test('a search outlives a reload, and two taps on the bot make one room', async ({
  ownSite,
  visitor,
  rival,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await visitor('Otter')
  const sent = commandsOf(otter.page)
  await otter.open(site.home)
  await otter.press(...WAIT)
  await expect.poll(() => sent('queue:join')).not.toEqual([])
  await otter.page.reload()
  await otter.press('Still looking…')
  const onlooker = rival(site)
  await onlooker.watchLobby()
  await onlooker.until(({ lobby }) => lobby?.waiting === 1)

  await otter.button('Play the bot now').evaluate((button) => [button.click(), button.click()])
  await expect(otter.button('Wait for a person')).toBeVisible()
  await otter.page.reload()
  await expect(otter.button('Wait for a person')).toBeVisible()
  expect(sent('room:create')).toHaveLength(1)
})

test('two who wait for different variants are each offered the other’s game', async ({
  ownSite,
  visitor,
}) => {
  const site = await ownSite(...NO_BOT_SOON)
  const otter = await (await visitor('Otter')).open(site.home)
  const heron = await visitor('Heron', { saved: { solo: { variant: 'classic' } } })
  await otter.press(...WAIT)
  await heron.open(site.home)
  await heron.press('Quick match')
  await expect(heron.button('Play Lizard Spock')).toBeVisible()
  await otter.press('Play Classic')
  await otter.expectScore('You 0, Heron 0')
  await heron.expectScore('You 0, Otter 0')
  await expect(otter.button('Spock')).toBeHidden()
})

test('Live now leads a player to their seat, drops a match that all have left, and a viewer goes on to the next', async ({
  ownSite,
  match,
  rival,
}) => {
  const site = await ownSite()
  const { otter, heron, code } = await match({ site, settings: { listed: true } })
  const live = otter.page.getByRole('region', { name: 'Live now' }).getByRole('link')
  await otter.open(site.home)
  await live.click()
  await otter.expectScore('You 0, Heron 0')
  await expect(otter.button('Rock')).toBeEnabled()

  const [lynx, wren] = [rival(site, 'Lynx'), rival(site, 'Wren')]
  await lynx.create({ bot: 'random', settings: { listed: true } })
  await otter.page.goBack()
  await expect(live).toHaveCount(2)
  await heron.leave()
  await expect(live).toHaveText([/Lynx/])
  expect((await site.json(`api/rooms/${code}`)).match.result).toBeNull()

  await live.click()
  await otter.expectScore('Lynx 0, Computer 0')
  await lynx.resign()
  await otter.expectToSee('Nothing else is live')
  await wren.create({ bot: 'random', settings: { listed: true } })
  await otter.follow('Watch next: Wren against Computer')
  await otter.expectScore('Wren 0, Computer 0')
})
