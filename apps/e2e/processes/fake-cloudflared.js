// Stands in for cloudflared and for Cloudflare, on loopback. Its lines have the form of the real ones.
// STAND_IN names a folder in which it leaves its details, and its port takes `/say?line` for its log.
import { writeFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'

const log = (line) => console.error(`${new Date().toISOString()} ${line}`)
const args = process.argv.slice(2)
const origin = args[args.indexOf('--url') + 1]

log(`ERR Configuration file ${args[args.indexOf('--config') + 1]} was empty`)
log('INF Requesting new quick Tunnel on trycloudflare.com...')
if (process.env.STAND_IN_FAILS) {
  console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
  process.exit(1)
}

const edge = createServer((incoming, response) => {
  const { url, method, headers } = incoming
  if (url.startsWith('/say?')) {
    log(decodeURIComponent(url.slice('/say?'.length)))
    return response.end()
  }
  const forwarded = [headers['x-forwarded-for'] ?? [], headers['x-visitor']].flat().join(',')
  const onward = request(origin + url, {
    method,
    headers: { ...headers, 'x-forwarded-for': forwarded },
  })
  onward.on('response', (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  )
  incoming.pipe(onward.on('error', () => response.destroy()))
})
edge.listen(0, '127.0.0.1', () => {
  const variables = Object.keys(process.env).filter((name) => name.startsWith('TUNNEL_'))
  const details = { args, variables, pid: process.pid, port: edge.address().port }
  writeFileSync(join(process.env.STAND_IN, 'details.json'), JSON.stringify(details))
  log('INF |  https://four-made-up-words.trycloudflare.com          |')
  log('INF Registered tunnel connection connIndex=0 location=lhr01 protocol=quic')
})
