import { Party, playParty } from '@rpsls/client/party'
import { gesturesOf, pick, seededRandom } from '@rpsls/rules'
import { expect } from 'vitest'

/** A host and members who speak the protocol directly. */
export async function rawParty(server, size, settings = {}) {
  const connect = (name) => server.player({ name, features: ['party', 'early'] })
  const host = await connect('Host')
  const { code } = (await host.must('party:create', { settings })).party
  const members = await Promise.all(Array.from({ length: size }, (_, at) => connect(`Guest ${at}`)))
  await Promise.all(members.map((member) => member.must('party:join', { code })))
  return {
    host,
    code,
    members,
    connect,
    start: () => host.must('party:start', { code }),
    view: () => server.json(`/api/parties/${code}`),
    over: () => host.next('party', ({ phase }) => phase === 'over'),
    /** The code of the room that a member is next called to. */
    called: async (member) => (await member.next('party:me', ({ room }) => room !== null)).room,
  }
}

/** A host and members on the library's client, who play at random. */
export async function honestParty(server, size, settings = {}) {
  const host = new Party(server.client({ name: 'Host' }))
  const { code } = await host.create(settings)
  const members = Array.from(
    { length: size },
    () => new Party(server.client(), { watchMatches: true }),
  )
  for (const reply of await Promise.all(members.map((member) => member.join(code)))) {
    expect(reply.error).toBeUndefined()
  }
  const random = seededRandom(size)
  const strategy = (variant) => ({ choose: () => pick(random, gesturesOf(variant)) })
  return {
    host,
    code,
    members,
    playAll: () => Promise.all(members.map((member) => playParty(member, strategy))),
  }
}
