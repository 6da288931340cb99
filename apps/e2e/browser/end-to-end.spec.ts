import { judge } from '@rpsls/rules'
import { expect, test } from './stage/fixtures.ts'

test('two friends play first to 3 and a rematch, with a spectator and a reload', async ({
  site,
  visitor,
}) => {
  const [otter, heron, fan] = await Promise.all(['Otter', '', 'Wren'].map((name) => visitor(name)))
  const link = await otter.invite(site.home)
  expect(link).toBe(otter.page.url())
  expect(await otter.page.evaluate(() => isSecureContext)).toBe(false)

  await heron.open(link)
  await expect(heron.heading('Otter invites you')).toBeVisible()
  await heron.page.getByLabel('Your name').fill('Heron')
  await heron.press('Join match')
  await otter.press('Invite viewers')
  await fan.open(await otter.sharedLink())
  await otter.press('Close')
  await expect(otter.scoreboard).toContainText('1 watching')

  async function expectAllToAgree(ottersWins, heronsWins) {
    await otter.expectScore(`You ${ottersWins}, Heron ${heronsWins}`)
    await heron.expectScore(`You ${heronsWins}, Otter ${ottersWins}`)
    await fan.expectScore(`Otter ${ottersWins}, Heron ${heronsWins}`)
  }
  const play = (ottersMove, heronsMove) =>
    Promise.all([otter.press(ottersMove), heron.press(heronsMove)])

  await expectAllToAgree(0, 0)
  await play('Paper', 'Spock')
  await expectAllToAgree(1, 0)
  await otter.expectToSee('You WIN!', 'Paper disproves Spock', 'Verified')
  await heron.expectToSee('You LOST!', 'Paper disproves Spock')
  await fan.expectToSee('Paper disproves Spock', 'Otter takes round 1')

  await heron.press('Rock')
  await otter.expectToSee('Heron has sealed a move')
  await heron.page.reload()
  await expect(heron.hand(0)).toHaveAttribute('data-face', 'rock')
  await otter.press('Lizard')
  await expectAllToAgree(1, 1)

  await play('Spock', 'Spock')
  for (const each of [otter, heron, fan]) await expect(each.headline).toHaveText("It's a DRAW!")
  await expectAllToAgree(1, 1)
  await play('Scissors', 'Paper')
  await expectAllToAgree(2, 1)
  await play('Lizard', 'Spock')
  await expectAllToAgree(3, 1)
  await expect(otter.heading('You win 3:1')).toBeVisible()
  await expect(heron.heading('Otter wins 3:1')).toBeVisible()
  await expect(fan.headline).toHaveText('Otter wins 3:1')

  await otter.press('Rematch')
  await heron.expectToSee('Otter wants to play again')
  await heron.press('Rematch')
  await expectAllToAgree(0, 0)
  await expect(heron.scoreboard).toContainText('Series 0:1')
  await play('Rock', 'Paper')
  await expectAllToAgree(0, 1)
})

test('Quick match pairs two strangers, and gives one alone the bot', async ({
  ownSite,
  visitor,
}) => {
  const [patient, hasty] = await Promise.all([
    ownSite('--bot-wait', '600'),
    ownSite('--bot-wait', '1'),
  ])
  const [otter, heron, lynx] = await Promise.all(['Otter', 'Heron', 'Lynx'].map((n) => visitor(n)))
  await Promise.all([otter.open(patient.home), heron.open(patient.home), lynx.open(hasty.home)])
  await Promise.all([otter, heron, lynx].map((each) => each.press('Quick match')))

  await otter.expectScore('You 0, Heron 0')
  await heron.expectScore('You 0, Otter 0')
  expect(otter.page.url()).toBe(heron.page.url())
  await Promise.all([otter.press('Rock'), heron.press('Scissors')])
  await heron.expectScore('You 0, Otter 1')

  await expect(lynx.page).toHaveURL(/\/r\/\w{6}$/)
  await expect(lynx.button('Invite viewers')).toBeVisible()
  await lynx.expectScore('You 0, Computer 0')
  await lynx.press('Rock')
  await expect(lynx.button('Verified')).toBeVisible()
})

test('a visitor plays the computer from the home page', async ({ site, visitor }) => {
  const otter = await (await visitor('Otter')).open(site.home)
  await otter.expectToSee('Your Move 😎', 'Select an icon to begin')
  const score = [0, 0]

  for (const [index, gesture] of ['Rock', 'Paper', 'Lizard', 'Spock'].entries()) {
    await otter.press(gesture)
    await expect(otter.button(`Proof of round ${index + 1}`)).toBeAttached()
    const theirs = await otter.hand(1).getAttribute('data-face')
    const { winner, reason } = judge('rpsls', gesture.toLowerCase(), theirs)
    if (winner !== null) score[winner] += 1
    await expect(otter.headline).toHaveText(['You WIN!', 'You LOST!'][winner] ?? "It's a DRAW!")
    await otter.expectToSee(reason ?? `Both chose ${gesture}`)
    await otter.expectScore(`You ${score[0]}, Computer ${score[1]}`)
  }
})
