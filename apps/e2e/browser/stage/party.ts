import { Party, playParty } from '@rpsls/client/party'
import { expect } from './fixtures.ts'

/** Opens a party in a visitor's browser, and returns its link and its code. */
export async function hostParty(host, home) {
  await host.open(home)
  await host.press('Party')
  await expect(host.button('Start')).toBeVisible()
  const link = host.page.url()
  return { link, code: link.slice(-6) }
}

export async function joinParty(guest, link) {
  await guest.open(link)
  await guest.press('Join party')
  return guest
}

/** A member with no browser. With a gesture, they play it in every round of the next game. */
export async function member(client, code, gesture) {
  const party = new Party(client)
  expect(await party.join(code)).toMatchObject({ ok: true })
  // It ends with the test, when the client is closed.
  if (gesture) playParty(party, () => ({ choose: () => gesture })).catch(() => null)
  return party
}
