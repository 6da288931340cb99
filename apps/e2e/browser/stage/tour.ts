import { expect, playRound } from './fixtures.ts'
import { hostParty, member } from './party.ts'

// Between them, these show every screen and dialog. Each calls `look(name, page)` at each one.

async function soloScreens({ solo }, look) {
  const otter = await solo({ saved: { solo: { target: 1 }, news: { seen: [] } } })
  const see = seeing(otter, look)
  await see('home', 'Your Move 😎')
  await otter.press('Open Rules')
  await see('rules', 'Spock melts Scissors')
  await otter.press('Close', 'Change')
  await see('opponents', 'Counts everything.')
  await otter.press('Close', 'Rock')
  await see('draw', 'Both chose Rock')
  await otter.press('Proof of round 1')
  await see('proof', 'What was inside')
  await otter.press('Close', 'Paper')
  await see('solo-final', 'Matches won')
  await otter.press('Close')
  await see('solo-over', 'See the result')
  await otter.press('Rematch', 'More something new')
  await see('menu', 'Sound and vibration')
  await otter.press('What’s new')
  await see('news', 'Two people can play')
  await otter.press('Close')
  await otter.page.locator('header [data-play]').dispatchEvent('pointerdown')
  await see('typed-move', 'Type a move')
}

async function castScreens({ solo }, look) {
  const day = Date.UTC(2027, 0, 5) / 86_400_000
  const otter = await solo({
    timezoneId: 'UTC',
    before: (page) => page.clock.install({ time: new Date('2027-01-05T12:00Z') }),
    saved: {
      solo: { bot: 'boulder', target: 1 },
      today: { days: { [day]: '0101010101010101010' } },
    },
  })
  const see = seeing(otter, look)
  await see('cast-home', 'I know what I like.')
  await otter.press('Lizard')
  await see('cast-hint', 'Solid as ever.')
  await otter.press('Rematch', 'Paper')
  await see('cast-stars', 'Next: Echo')
  await otter.dialog.getByRole('link', { name: 'Today’s opponent' }).click()
  await see('today', 'Round 20 of 20')
  await otter.press('Paper')
  await see('today-final', 'You went back and forth')
}

async function deviceScreens({ site, visitor }, look) {
  const otter = await (await visitor('Otter')).open(site.home)
  const see = seeing(otter, look)
  await otter.press('Enter a code', 'Open room')
  await see('code', 'six letters and digits')
  await otter.press('Close', 'More', 'Decide for me')
  await otter.page.getByLabel('Option 1').fill('Beach')
  await otter.page.getByLabel('Option 2').fill('Hills')
  await otter.press('Decide')
  await see('decide', 'wins 1:0')
  await otter.press('Close', 'Same device')
  await see('same-device', 'Pass it back and forth')
  await otter.press('Start')
  await see('cover', 'Pass the device')
}

async function roomScreens({ site, visitor, rival }, look) {
  const otter = await visitor('Otter')
  const see = seeing(otter, look)
  await otter.invite(site.home)
  await see('invite', 'Invite your friend')
  await otter.page.getByLabel("What's at stake?").fill('Loser cooks')
  await see('stake', 'Keep First to 3')
  await otter.press('Change')
  await otter.unfold()
  await see('invite-options', 'Time limit')

  const heron = rival(site)
  const settings = { target: 2, moveSeconds: 600, stake: 'Loser does the dishes' }
  const { code } = await heron.create({ settings })
  await otter.open(`${site.home}r/${code}`)
  await see('door', 'Heron invites you')
  await otter.press('Join match')
  await playRound(heron, 1, 'lizard')
  await see('choosing', 'Heron has sealed a move')
  await otter.press('Paper')
  await see('lost', 'You LOST!')
  await otter.press('Spock', 'More', 'Resign')
  await see('resign', 'Resign this match?')
  await otter.press('Keep playing', 'More')
  await see('room-menu', 'Sound and vibration')
  await otter.press('Continue elsewhere')
  await see('share', 'It is your key')
  const seatLink = await otter.sharedLink()
  await otter.press('Close')
  await playRound(heron, 2, 'paper')
  await see('final', 'Heron wins 2:0')
  await otter.follow('Replay')
  await otter.press('Next round')
  await see('replay', 'Checked in this browser')
  await otter.follow('Rock Paper Scissors Lizard Spock')
  await otter.press('More', 'Recent matches')
  await see('recent', 'Against Heron')

  const lynx = await (await visitor('Lynx')).open(seatLink)
  await seeing(lynx, look)('handover', 'Continue as Otter?')
  await lynx.press('Stay as I am')
  await seeing(lynx, look)('full', 'This room is full')
}

async function turnScreens({ site, visitor }, look) {
  const [otter, heron] = await Promise.all([visitor('Otter'), visitor('Heron')])
  const [seeOtter, seeHeron] = [seeing(otter, look), seeing(heron, look)]
  const link = await otter.invite(site.home)
  await otter.page.getByLabel("What's at stake?").fill('Loser cooks dinner')
  await otter.press('Throw first')
  await seeOtter('throw-first', 'Tap your throw')
  await otter.press('Paper')
  await seeOtter('throw-sent', 'You can close this page')
  await otter.follow('Back to the game')

  await heron.open(link)
  await seeHeron('challenge', 'Otter challenges you')
  await heron.press('Are you Otter? Continue here')
  await seeHeron('bring-seat', 'paste that link here')
  await heron.press('Close', 'Paper', 'Rock')
  await seeHeron('send-back', 'You can close this page')
  await otter.press('Play a friend')
  await otter.follow('Play a bot instead')
  await seeOtter('your-games', 'Your turn')
  await otter.follow(/Your turn/)
  await otter.press('Spock')
  await seeOtter('turns-final', 'You lead Heron 1:0 in all')
  await otter.follow('Leave')
  await otter.press('Heron 1:0')
  await seeOtter('rival', 'Against Heron')
  await otter.dialog.getByRole('button', { name: 'Challenge again' }).click()
  await seeOtter('challenge-again', 'needs no link')
}

async function lobbyScreens({ ownSite, visitor, rival }, look) {
  const site = await ownSite('--bot-wait', '600')
  const [lynx, wren] = [rival(site, 'Lynx'), rival(site, 'Wren')]
  const { code } = await lynx.create({ settings: { listed: true } })
  await wren.join(code)
  const play = () => Promise.all([playRound(lynx, 1, 'paper'), playRound(wren, 1, 'spock')])
  await play()
  await wren.until(({ table }) => table.rounds.length === 1)
  await wren.resign()
  await lynx.until(({ table }) => table.room.match.result)
  await Promise.all([lynx.rematch(), wren.rematch()])
  await play()

  const otter = await (await visitor('Otter')).open(`${site.home}r/${code}/watch`)
  const see = seeing(otter, look)
  await see('watching', 'Lynx takes round 1')
  await otter.follow('Rock Paper Scissors Lizard Spock')
  await see('live', 'Live now')
  await otter.press('Leaderboard')
  await see('leaderboard', 'Nobody is ranked yet')
  await otter.press('Close', 'Quick match')
  await see('quick-match', 'A bot steps in after')
  await otter.press('Keep waiting while I play a bot')
  await lynx.queue({ fallback: false })
  await see('paired', 'A person is ready to play')
}

async function partyScreens({ site, visitor, rival }, look) {
  const [host, otter] = [await visitor('Lynx'), await visitor('Otter')]
  const [onScreen, onPhone] = [seeing(host, look), seeing(otter, look)]
  const { link, code } = await hostParty(host, site.home)
  await host.press('Options')
  await host.choose('Wins that take a match', '1')
  await host.choose('Time for a move', '60 seconds')
  await onScreen('party-options', 'Time for a move')
  await host.press('Save', 'League')
  await otter.open(link)
  await onPhone('party-door', 'You are invited')
  await otter.press('Join party')
  await onPhone('party-phone', 'The host starts the game')
  const heron = await member(rival(site), code)
  await onScreen('party-lobby', '2 are in')
  await host.press('Players')
  await onScreen('party-players', 'Lock the party')
  await host.press('Close', 'Start')
  await onPhone('party-match', 'Stage 1 of 1')
  await otter.press('Paper')
  await onScreen('party-league', 'Ties go by strength')
  await playRound(heron.client, 1, 'rock')
  await onScreen('party-podium', 'Play again')
  await host.press('Change the game', 'All at once', 'Start')
  await onPhone('party-throw', 'Everyone throws!')
  await otter.press('Spock')
  await onScreen('party-throwdown', '1 of 2 have thrown')
  heron.play('rock')
  await otter.follow('All results')
  await onPhone('party-record', 'Spock stays in')
}

function seeing(visitor, look) {
  return async (name, text) => {
    await expect(visitor.page.getByText(text).first()).toBeVisible()
    await look(name, visitor.page)
  }
}

/** Adds a test for each part of the tour. */
export function tour(test, title, look) {
  const parts = {
    soloScreens,
    castScreens,
    deviceScreens,
    roomScreens,
    turnScreens,
    lobbyScreens,
    partyScreens,
  }
  for (const [part, walk] of Object.entries(parts)) {
    test(`${title}: ${part.replace('Screens', '')}`, ({ site, ownSite, visitor, rival, solo }) =>
      walk({ site, ownSite, visitor, rival, solo }, look))
  }
}
