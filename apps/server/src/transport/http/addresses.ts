import { networkInterfaces } from 'node:os'
import ipaddr from 'ipaddr.js'

// Bridges and tunnels on this machine, which a phone on the same Wi-Fi can't reach.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|wg)|vEthernet|VirtualBox|VMware/i

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[(.*)\]$/, '$1')
  if (ipaddr.isValid(bare))
    return ['loopback', 'unspecified'].includes(ipaddr.process(bare).range())
  return bare === 'localhost' || bare.endsWith('.localhost')
}

/** The address at which other devices reach a server that is bound to `bound`, if any can. */
export function networkHost(bound: string, interfaces = networkInterfaces()): string | null {
  if (ipaddr.process(bound).range() !== 'unspecified') return isLoopback(bound) ? null : bound
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => ipaddr.parse(address).range() !== 'linkLocal')
      .map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name) })),
  )
  return (candidates.find(({ isVirtual }) => !isVirtual) ?? candidates[0])?.address ?? null
}

/** Whether an address is of no use from another network. */
export function isPrivateUrl(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[(.*)\]$/, '$1')
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== 'unicast' : isLoopback(host)
}

export function httpUrl(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`
}
