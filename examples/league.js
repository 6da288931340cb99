// A league of a class's own bots. One person hosts, and each pupil joins with a file of their own:
//   node examples/league.js <server address> host <how many bots>
//   node examples/league.js <server address> join <code> <file>
//   node examples/league.js <server address> watch <code>
import { parse } from 'node:path'
import { pathToFileURL } from 'node:url'
import { connect, partyOf, playParty } from 'rpsls/client'

const [server, role, ...rest] = process.argv.slice(2)

async function host(bots) {
  if (!(bots >= 2)) throw new Error('Say how many bots to wait for: 2 or more.')
  const party = partyOf(connect(server))
  const { code } = must(await party.create({ format: 'league', target: 5 }))
  console.log(`The code is ${code}. Waiting for ${bots} bots...`)
  await party.until(({ view }) => view.players.length >= bots)
  must(await party.start())
  await printTable(party)
}

async function join(code, file) {
  if (!file) throw new Error("Give the party's code, and then your bot's file.")
  const { default: newStrategy } = await import(pathToFileURL(file).href)
  const party = partyOf(connect(server, { name: parse(file).name, program: true }))
  must(await party.join(code))
  const { name, place, entrants } = await playParty(party, newStrategy)
  console.log(place ? `${name} is number ${place} of ${entrants}.` : `${name} has no place.`)
  party.client.close()
}

async function watch(code) {
  if (!code) throw new Error("Give the party's code.")
  const party = partyOf(connect(server))
  must(await party.watch(code))
  await printTable(party)
}

async function printTable(party) {
  const { players } = await party.until(({ view }) => view?.phase === 'over' && view)
  const placed = players.filter(({ place }) => place).sort((a, b) => a.place - b.place)
  for (const { place, name, points } of placed) console.log(`${place}. ${name}, points: ${points}`)
  party.client.close()
}

function must(reply) {
  if (!reply.ok) throw new Error(reply.error.message)
  return reply
}

try {
  const run = new Map(Object.entries({ host, join, watch })).get(role)
  if (!run) throw new Error("Give the server's address, and then host, join or watch.")
  await run(...rest)
} catch (error) {
  console.error(error.message)
  process.exit(1)
}
