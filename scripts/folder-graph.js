/**
 * Finds the circles among sibling folders, at any depth. A folder stands for all that is under it,
 * and the files that lie beside the folders count as one more sibling. Takes `[from, to]` paths,
 * and returns each circle as the imports that make it.
 */
export function cyclesAmongFolders(imports) {
  const arrows = new Map()
  for (const paths of imports) {
    const [from, to] = siblingsOf(paths)
    if (from !== to) arrows.set(from, (arrows.get(from) ?? new Map()).set(to, paths))
  }

  const cycles = []
  const done = new Set()
  function walk(folder, trail) {
    const start = trail.findIndex((step) => step.folder === folder)
    if (start >= 0) cycles.push(trail.slice(start).map(({ paths }) => paths))
    if (start >= 0 || done.has(folder)) return
    for (const [next, paths] of arrows.get(folder) ?? []) walk(next, [...trail, { folder, paths }])
    done.add(folder)
  }
  for (const folder of arrows.keys()) walk(folder, [])
  return cycles
}

/** Each file's folder, cut one level below the deepest folder that holds both. */
function siblingsOf(paths) {
  const [from, to] = paths.map((path) => path.split('/').slice(0, -1))
  let shared = 0
  while (shared < from.length && from[shared] === to[shared]) shared += 1
  return [from, to].map(
    (folders) => folders.slice(0, shared + 1).join('/') + (folders.length > shared ? '' : '/*'),
  )
}
