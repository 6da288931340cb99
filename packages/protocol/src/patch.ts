/**
 * The change from one JSON value to another. `[value]` replaces a value and `[]` removes it, an
 * object patches the fields or items that it names, and anything else is the new value itself.
 */
export type Patch = null | boolean | number | string | [unknown?] | { [key: string]: Patch }

type Fields = Record<string, unknown>

/** Undefined if nothing changed. It is quick where unchanged parts are the same objects. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined
  if (after === undefined) return []
  if (typeof after !== 'object' || after === null) return after as Patch
  if (!isAlike(before, after)) return [after]
  let patch: Record<string, Patch> | undefined
  for (const key in after) {
    const part = diff(before[key], (after as Fields)[key])
    if (part !== undefined) (patch ??= {})[key] = part
  }
  for (const key in before) if (!(key in after)) (patch ??= {})[key] = []
  return patch
}

/** Leaves `before` as it was, and shares the parts that the patch does not name. */
export function patched(before: unknown, patch: Patch): unknown {
  if (typeof patch !== 'object' || patch === null) return patch
  if (Array.isArray(patch)) return patch[0]
  if (typeof before !== 'object' || before === null) throw new TypeError('The patch does not fit')
  const after = Object.assign(Array.isArray(before) ? [] : {}, before) as Fields
  for (const [key, part] of Object.entries(patch)) {
    after[key] = patched(after[key], part)
    if (after[key] === undefined) Reflect.deleteProperty(after, key)
  }
  return after
}

function isAlike(before: unknown, after: object): before is Fields {
  if (typeof before !== 'object' || before === null) return false
  if (!Array.isArray(after)) return !Array.isArray(before)
  return Array.isArray(before) && before.length === after.length
}
