const MINUTES_IN = { day: 1_440, hour: 60, minute: 1 } as const
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' })

/** Such as “5 minutes ago” or “yesterday”. After a week, the date. */
export function timeAgo(iso: string): string {
  const minutes = (Date.now() - Date.parse(iso)) / 60_000
  if (minutes >= 7 * MINUTES_IN.day) return new Date(iso).toLocaleDateString(undefined, { dateStyle: 'medium' })
  const unit = (['day', 'hour', 'minute'] as const).find((each) => minutes >= MINUTES_IN[each])
  return unit ? relative.format(-Math.floor(minutes / MINUTES_IN[unit]), unit) : 'just now'
}
