import { cleanText } from '@rpsls/protocol'

/** Why a connection failed, in words that hold nothing of its address. */
export function whyUnreachable(error: unknown): string {
  const { code, message } = Object(error) as Record<string, unknown>
  if (/timeout|timed out/i.test(String(message))) return whyUnreachable({ code: 'ETIMEDOUT' })
  switch (code) {
    case 'ECONNREFUSED':
      return 'nothing is listening there'
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return 'that host name is not known'
    case 'ETIMEDOUT':
      return 'it did not answer in time'
    case 'ECONNRESET':
      return 'it hung up. Check the port, and whether it expects TLS'
    default:
      return cleanText(String(message ?? code)).replace(/\.$/, '')
  }
}
