import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { temporaryFolder } from '@rpsls/server/temporary-folder'

/** The files of a new key, and of its own certificate for a name such as `DNS:localhost`. */
export function selfSigned(name, folder = temporaryFolder()) {
  const [key, certificate] = ['server.key', 'server.crt'].map((file) => join(folder, file))
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test'
  const rest = ['-addext', `subjectAltName=${name}`, '-keyout', key, '-out', certificate]
  execFileSync('openssl', [...request.split(' '), ...rest], { stdio: 'ignore' })
  return { key, certificate }
}
