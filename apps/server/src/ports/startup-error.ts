/** A reason that the server or one of its commands can't start, in one line that tells the operator what to do. */
export class StartupError extends Error {}

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}
