const MINUTES_IN = { day: 1_440, hour: 60, minute: 1 } as const
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' })

/** Such as “5 minutes ago” or “yesterday”. After a week, the date. */
export function timeAgo(iso: string): string {
  const minutes = (Date.now() - Date.parse(iso)) / 60_000
  if (minutes >= 7 * MINUTES_IN.day) return new Date(iso).toLocaleDateString(undefined, { dateStyle: 'medium' })
  const unit = (['day', 'hour', 'minute'] as const).find((each) => minutes >= MINUTES_IN[each])
  return unit ? relative.format(-Math.floor(minutes / MINUTES_IN[unit]), unit) : 'just now'
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const DAY_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})
const IN_FULL = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'medium' })

/** Never "5 minutes ago", which would need a timer to stay true. */
export function shortTime(time: string) {
  const date = new Date(time)
  return (date.toDateString() === new Date().toDateString() ? CLOCK : DAY_AND_CLOCK).format(date)
}

export const fullTime = (time: string) => IN_FULL.format(new Date(time))
