// What the reports of imports and exports have in common.
const NAMES_SHOWN = 8

export const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20).toLocaleString('en')} MB`

/** For a message: the first few, quoted, and how many more there are. */
export function listOf(names: Iterable<string>): string {
  const all = [...new Set(names)]
  const shown = all.slice(0, NAMES_SHOWN).map((name) => (name ? `“${name}”` : 'one without a name'))
  return shown.join(', ') + (all.length > NAMES_SHOWN ? ` and ${all.length - NAMES_SHOWN} more` : '')
}

/** A line for a report, or none if there is nothing to list. */
export function noteOn(what: string, names: Iterable<string>): string[] {
  const list = listOf(names)
  return list ? [`${what}: ${list}.`] : []
}
