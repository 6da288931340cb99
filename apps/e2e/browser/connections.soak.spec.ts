import { expect, playRound, test } from './stage/fixtures.ts'

const seatOf = ({ table }, name) => table?.room.seats.find((seat) => seat?.name === name)

/** Keeps the page's reveals from the server for as long as `isOn`. */
async function withholdReveals(page) {
  const gate = { isOn: false, withheld: 0 }
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((frame) => {
      if (gate.isOn && frame.includes('move:reveal')) gate.withheld += 1
      else server.send(frame)
    })
  })
  return gate
}

test('the host’s seat is kept while they are away sending the link', async ({
  site,
  relay,
  visitor,
}) => {
  const [network, otter, heron] = await Promise.all([relay(), visitor('Otter'), visitor('Heron')])
  otter.expectNetworkErrors()
  const link = await otter.invite(network.home)
  network.cut()
  await otter.expectToSee('Connection lost')

  await heron.open(link.replace(network.home, site.home))
  await heron.press('Join match')
  await expect(heron.heading('Waiting for Otter')).toBeVisible()
  await expect(heron.page.getByRole('timer')).toBeHidden()
  network.restore()
  await otter.expectScore('You 0, Heron 0')
  await heron.expectScore('You 0, Otter 0')
})

test('a tab that wakes with a dead socket is back within 3 s', async ({
  relay,
  visitor,
  match,
}) => {
  const [network, otter] = await Promise.all([relay(), visitor('Otter')])
  const { page } = otter
  otter.expectNetworkErrors()
  await page.clock.install()
  const { heron } = await match({ otter, home: network.home })
  await otter.stopTime()

  for (const [index, event] of ['visibilitychange', 'pageshow', 'online'].entries()) {
    network.freeze()
    await heron.rename(`Take ${'I'.repeat(index + 1)}`)
    await page.evaluate((name) => document.dispatchEvent(new Event(name, { bubbles: true })), event)
    await page.clock.runFor(2900)
    await otter.expectScore(`You 0, Take ${'I'.repeat(index + 1)} 0`)
  }
})

test('a dropped link or a reload in any phase costs nothing', async ({ relay, visitor, match }) => {
  // A move that is left with the server would have no reveal to lose.
  const saved = { preferences: { name: 'Otter', entrustsMove: false } }
  const [network, otter] = await Promise.all([relay(), visitor('Otter', { saved })])
  otter.expectNetworkErrors()
  const reveals = await withholdReveals(otter.page)
  const { heron } = await match({ otter, home: network.home, settings: { target: 9 } })
  const mishaps = [
    () => otter.page.reload(),
    async () => {
      network.cut()
      await otter.expectToSee('Connection lost')
      await heron.until((state) => !seatOf(state, 'Otter').online)
      network.restore()
    },
  ]

  for (const [index, mishap] of mishaps.entries()) {
    await mishap()
    await otter.press('Paper')
    await heron.until(({ table }) => table.room.match.commitments[1])
    await mishap()
    await expect(otter.hand(0)).toHaveAttribute('data-face', 'paper')

    Object.assign(reveals, { isOn: true, withheld: 0 })
    await playRound(heron, index + 1, 'rock')
    await expect.poll(() => reveals.withheld).toBeGreaterThan(0)
    reveals.isOn = false
    await mishap()
    await otter.expectScore(`You ${index + 1}, Heron 0`)
    await expect(otter.button('Verified')).toBeVisible()
  }
})

test('an absent opponent is reconnecting, then gone, and loses on the clock', async ({
  site,
  visitor,
  rival,
}) => {
  const otter = await visitor('Otter')
  const { page } = otter
  otter.expectNetworkErrors()
  await page.clock.install()
  const heron = rival(site)
  const { code } = await heron.create({ settings: { target: 2, moveSeconds: 5 } })
  await otter.join(`${site.home}r/${code}`)
  await otter.expectToSee('Heron is choosing')
  await expect(page).toHaveTitle(/^Your move/)

  await heron.leave()
  await otter.expectToSee('Heron is reconnecting…')
  await heron.join(code)
  await otter.expectToSee('Heron is choosing')
  await otter.press('Paper')
  await expect(page).not.toHaveTitle(/^Your move/)
  await playRound(heron, 1, 'rock')
  await otter.expectScore('You 1, Heron 0')

  heron.close()
  await otter.expectToSee('Heron is reconnecting…')
  await page.clock.fastForward(25_000)
  await otter.expectToSee('Heron has left', 'Move, and win on the clock.')
  await expect(page.getByRole('link', { name: 'Leave' })).toBeVisible()
  await otter.press('Rock')
  await expect(otter.heading('You win 2:0')).toBeVisible()
  await otter.press('Close')
  const timedOut = page.getByRole('region', { name: 'Rounds' }).getByRole('listitem').first()
  await expect(timedOut).toContainText('Heron ran out of time You had sealed a move')
  await expect(timedOut.locator('[data-picture]').first()).toHaveAttribute('data-picture', 'sealed')
})

test('two tabs of one player share the first move, and either can finish the round', async ({
  match,
}) => {
  const { otter, heron } = await match()
  const second = await (await otter.newTab()).open(otter.page.url())
  await second.expectScore('You 0, Heron 0')

  await otter.press('Paper')
  await heron.until(({ table }) => table.room.match.commitments[1])
  await second.button('Scissors').dispatchEvent('click')
  for (const tab of [otter, second]) await expect(tab.hand(0)).toHaveAttribute('data-face', 'paper')

  await otter.page.close()
  await playRound(heron, 1, 'rock')
  await second.expectToSee('Paper covers Rock', 'Verified')
  expect(seatOf(heron.state, 'Otter').online).toBe(true)
})

test('a second tab on one’s own invite offers to play as a guest, who outlasts the tab', async ({
  site,
  visitor,
}) => {
  const otter = await visitor('Otter')
  const link = await otter.invite(site.home)
  const guest = await (await otter.newTab()).open(link)
  await guest.expectToSee('You are the same player as in your other tab')
  await guest.press('Play as a guest in this tab', 'Join match')

  // In the same instant, and both count.
  await Promise.all([otter.press('Rock'), guest.press('Paper')])
  await guest.expectScore('You 1, Otter 0')
  await guest.page.reload()
  await guest.expectScore('You 1, Otter 0')
  await expect(otter.headline).toHaveText('You LOST!')

  await guest.press('Spock')
  await guest.page.close()
  const again = await (await otter.newTab()).open(link)
  await expect(again.button('Continue as Otter')).toBeVisible()
  await again.page.getByRole('button', { name: /the guest$/ }).click()
  await again.expectScore('You 1, Otter 0')
  await expect(again.hand(0)).toHaveAttribute('data-face', 'spock')
  await otter.page.reload()
  await otter.press('Paper')
  await again.expectScore('You 1, Otter 1')
})

test('Continue elsewhere carries the seat, and asks first', async ({ match, visitor }) => {
  const { otter, heron, code } = await match()
  await otter.press('More', 'Continue elsewhere')
  const link = await otter.sharedLink()
  await otter.page.close()

  const laptop = await (await visitor('Lynx')).open(link)
  await expect(laptop.heading('Continue as Otter?')).toBeVisible()
  await expect(laptop.page).toHaveURL(new RegExp(`/r/${code}$`))
  await laptop.press('Stay as I am')
  await expect(laptop.heading('This room is full')).toBeVisible()

  await laptop.open(link)
  await laptop.press('Continue here', 'Paper')
  await playRound(heron, 1, 'rock')
  await laptop.expectScore('You 1, Heron 0')
  expect(seatOf(heron.state, 'Otter').online).toBe(true)
})

test('the countdown is right on a device whose clock is five minutes off', async ({
  visitor,
  match,
}) => {
  const otter = await visitor('Otter')
  await otter.page.clock.install({ time: Date.now() + 300_000 })
  const { heron } = await match({ otter })
  await playRound(heron, 1, 'rock')
  const deadline = await heron.until(({ table }) => table.room.match.deadline)

  let views = 0
  await expect(async () => {
    // A view that a busy machine was slow to hand over is off by that delay, so send a fresh one.
    await heron.rename(`Heron ${(views += 1)}`)
    const [minutes, seconds] = (await otter.page.getByRole('timer').innerText()).split(':')
    const due = Math.ceil((deadline - Date.now()) / 1000)
    expect(Math.abs(minutes * 60 + Number(seconds) - due)).toBeLessThanOrEqual(1)
  }).toPass({ timeout: 60_000 })
})

test('a match survives the server being killed', async ({ ownSite, match }) => {
  const site = await ownSite()
  const { otter, heron } = await match({ site })
  otter.expectNetworkErrors()
  await otter.press('Paper')
  await heron.until(({ table }) => table.room.match.commitments[1])
  await site.kill()
  await otter.expectToSee('Connection lost')
  await site.restart()
  await playRound(heron, 1, 'rock')
  await otter.expectScore('You 1, Heron 0')
})

test('a network that lets no WebSocket through still plays', async ({ relay, visitor, match }) => {
  const [network, otter] = await Promise.all([relay({ allowsWebSocket: false }), visitor('Otter')])
  otter.expectNetworkErrors()
  const { heron } = await match({ otter, home: network.home })
  await otter.press('Paper')
  await playRound(heron, 1, 'rock')
  await otter.expectScore('You 1, Heron 0')
})

const BROKEN_STORAGE = {
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError')
        },
      })
    }
  },
  full: () => {
    if (localStorage.getItem('m')) return
    for (let power = 22; power >= 0; power -= 1) {
      try {
        localStorage.setItem(power.toString(36), 'x'.repeat(2 ** power))
      } catch {
        // Too much: try half.
      }
    }
  },
}

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault}, a match plays and choices last the visit`, async ({
    visitor,
    match,
  }) => {
    const otter = await visitor()
    await otter.page.addInitScript(breakStorage)
    const { heron } = await match({ otter, settings: { target: 1 } })
    await expect(otter.page.evaluate(() => localStorage.setItem('any', 'thing'))).rejects.toThrow()
    await otter.press('Paper')
    await heron.until(({ table }) => table.room.match.commitments[1])
    if (fault === 'full') await otter.page.reload()
    await playRound(heron, 1, 'rock')
    await otter.follow('Leave')
    await otter.press('Change')
    await otter.choose('First to', '10')
    await otter.press('Start', 'Restart')
    await expect(otter.scoreboard).toContainText('First to 10')
  })
}

test('Back leaves the room and keeps the seat and its sealed move', async ({
  site,
  visitor,
  rival,
}) => {
  const otter = await visitor('Otter')
  const heron = rival(site)
  await heron.join((await otter.invite(site.home)).slice(-6))
  await otter.press('Paper', 'Open Rules')
  await expect(otter.dialog).toBeVisible()

  await otter.page.goBack()
  await expect(otter.dialog).toBeHidden()
  await otter.page.goBack()
  await otter.expectScore('You 0, Computer 0')
  await heron.until((state) => !seatOf(state, 'Otter').online)
  await otter.page.goForward()
  await expect(otter.hand(0)).toHaveAttribute('data-face', 'paper')

  await otter.page.goBack()
  await otter.follow(/Heron 0:0 Their turn/)
  await playRound(heron, 1, 'rock')
  await otter.expectScore('You 1, Heron 0')
})

test('others’ wrong codes keep a stranger out, but not a seated player who reloads', async ({
  ownSite,
  match,
  visitor,
}) => {
  const site = await ownSite()
  const { otter, code } = await match({ site })
  otter.expectNetworkErrors()
  const lynx = await visitor('Lynx')
  lynx.expectNetworkErrors()
  const guess = async () => (await site.json('api/rooms/BBBBBB')).error.detail
  for (let batch = 0; batch < 100; batch += 1) {
    if ((await Promise.all(Array.from({ length: 20 }, guess))).includes('wrong_codes')) break
  }

  await Promise.all([otter.page.reload(), lynx.open(`${site.home}r/${code}`)])
  await lynx.expectToSee(/^Too many wrong codes from your network\. Try again in \d+ s\.$/)
  await otter.expectScore('You 0, Heron 0')
})

test('refused with no detail, as by an older server, a seated player goes on by socket', async ({
  match,
}) => {
  const { otter } = await match()
  otter.expectNetworkErrors()
  const json = { error: { code: 'rate_limited', message: 'Too many.', retryAfterMs: 60_000 } }
  await otter.page.route('**/api/rooms/*', (route) => route.fulfill({ status: 429, json }))
  await otter.page.reload()
  await otter.expectScore('You 0, Heron 0')
})

test('a server that lies about a round stops the match', async ({ visitor, match }) => {
  const otter = await visitor('Otter')
  await otter.page.routeWebSocket(/socket\.io/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      socket.send(frame.replace('"gesture":"rock"', '"gesture":"scissors"'))
    })
  })
  const { heron } = await match({ otter })
  await otter.press('Paper')
  await playRound(heron, 1, 'rock')
  await otter.expectToSee('This match has stopped', 'does not match its commitment')
  await otter.press('Start a new match')
  await expect(otter.heading('Invite your friend')).toBeVisible()
})
