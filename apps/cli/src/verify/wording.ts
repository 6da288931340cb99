export interface Report {
  /** Null if there is nothing in it to check. */
  isSound: boolean | null
  text: string
}

export function unsound({ where, message }: { where: string; message: string }): Report {
  const fault = message.startsWith(`${where} `) ? message : `${where}: ${message}`
  return { isSound: false, text: `Unsound: ${fault}.` }
}

export function soundText(findings: string[], unchecked: (string | false | null)[]): string {
  return [
    ...findings,
    "Could not check, since they are the server's word:",
    ...unchecked.flatMap((item) => (item ? `  - ${item}` : [])),
  ].join('\n')
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}
