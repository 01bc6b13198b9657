import { LoaderCircle } from 'lucide-react'
import type { KeyboardEvent, ReactNode, Ref } from 'react'
import './list.css'

/** Tab reaches everything in it, and the up and down arrows skip from one item to the next. */
export function ItemList({ label, children }: { label: string; children: ReactNode }) {
  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const heads = step ? [...event.currentTarget.querySelectorAll<HTMLElement>('button.item-head')] : []
    const at = heads.indexOf(event.target as HTMLElement)
    if (!step || at < 0) return
    event.preventDefault()
    heads[at + step]?.focus()
  }
  return (
    <ul className="items" aria-label={label} onKeyDown={onKeyDown}>
      {children}
    </ul>
  )
}

interface ItemProps {
  /** An avatar or an icon. */
  mark: ReactNode
  summary: ReactNode
  isOpen: boolean
  onToggle(): void
  /** Shown while it is open. */
  children: ReactNode
  ref?: Ref<HTMLLIElement>
}

export function Item({ mark, summary, isOpen, onToggle, children, ref }: ItemProps) {
  return (
    <li className="item" ref={ref}>
      <button type="button" className="item-head" aria-expanded={isOpen} onClick={onToggle}>
        <span className="item-mark" aria-hidden>
          {mark}
        </span>
        <span className="item-summary">{summary}</span>
      </button>
      {isOpen && <div className="item-body">{children}</div>}
    </li>
  )
}

interface StatusProps {
  items: readonly unknown[] | undefined
  problem?: string
  isLoading?: boolean
  retry?(): void
  showMore?(): void
  /** What to say when there are no items. */
  children?: ReactNode
}

/** Goes under a list, and says whichever holds: that it failed, is loading, is empty, or goes on. */
export function ListStatus({ items, problem, isLoading, retry, showMore, children }: StatusProps) {
  if (problem) {
    return (
      <div className="list-status" role="alert">
        <p className="problem">{problem}</p>
        {retry && (
          <button type="button" className="button" onClick={retry}>
            Try again
          </button>
        )}
      </div>
    )
  }
  if (!items) {
    return (
      <div className="list-status" role="status" aria-label="Loading">
        <LoaderCircle className="spinning" />
      </div>
    )
  }
  if (items.length === 0) return <div className="list-status">{children}</div>
  if (!showMore) return null
  return (
    <div className="list-status">
      <button type="button" className="button" aria-busy={isLoading} onClick={showMore}>
        {isLoading && <LoaderCircle className="spinning" />}
        Show more
      </button>
    </div>
  )
}
