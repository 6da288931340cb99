// Plays one match online: node examples/bot.js <server address> [room code]
import { connect, playMatch } from 'rpsls/client'
import { programStorage } from 'rpsls/storage'

const anyOf = (...gestures) => gestures[Math.floor(Math.random() * gestures.length)]
let next = 'rock'
const copycat = {
  choose: () => next,
  // Copying after a draw would draw for ever against another copycat.
  observe: (mine, theirs) => (next = mine === theirs ? anyOf('rock', 'paper', 'scissors') : theirs),
}

const [server = 'http://localhost:3000', code] = process.argv.slice(2)
const storage = programStorage('copycat', server)
const client = connect(server, { name: 'Copycat', program: true, storage })
const reply = await (code ? client.join(code) : client.queue())
if (!reply.ok) throw new Error(reply.error.message)

const { room, seat } = await playMatch(client, copycat)
console.log(`Copycat ${room.match.score[seat]}, opponent ${room.match.score[1 - seat]}`)
client.close()
