import './tab-count.css'

/** How many things are new in a tab, beside its title. */
export function TabCount({ count }: { count: number }) {
  return count === 0 ? null : (
    <span className="tab-count" role="status" aria-label={`${count} new`}>
      {count > 99 ? '99+' : count}
    </span>
  )
}
