// Makes this process one on a platform for which libsql has no binary.
import Module from 'node:module'

const resolve = Module._resolveFilename
Module._resolveFilename = function (request, ...rest) {
  return resolve.call(this, request.replace(/^@libsql\/.*/, '@libsql/no-such-platform'), ...rest)
}
