/**
 * Runs named cases at once, so that their waits overlap, and reports each that fails by its name.
 * `test.concurrent` won't do, since the helpers clean up through the one running test.
 */
export async function sideBySide(cases, run) {
  const failures = []
  const attempt = ([name, value]) =>
    run(value).catch((error) => {
      failures.push(Object.assign(error, { message: `${name}: ${error.message}` }))
    })
  await Promise.all(Object.entries(cases).map(attempt))
  if (failures.length > 0) throw failures.length > 1 ? new AggregateError(failures) : failures[0]
}
