import type { Author } from '@manyhands/protocol'
import type { KeyboardEvent, ReactNode, Ref } from 'react'
import { fullTime, shortTime } from '../moments.ts'
import { nameOfLink } from '../names.ts'
import './lists.css'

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

/** When, by which link and, unless that has been said, by whom. */
export function Byline({ at, author, isNamed }: { at: string | null; author: Author | null; isNamed?: boolean }) {
  const who = author ? [isNamed ? [] : author.name, `via ${nameOfLink(author)}`].flat().join(' ') : ''
  return (
    <span className="byline truncated" title={[at && fullTime(at), who].filter(Boolean).join('\n')}>
      {at && <time dateTime={at}>{shortTime(at)}</time>}
      {at && who && ' · '}
      {who}
    </span>
  )
}
