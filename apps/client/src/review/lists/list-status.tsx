import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import './lists.css'

interface Props {
  items: readonly unknown[] | undefined
  problem?: string
  isLoading?: boolean
  retry?(): void
  showMore?(): void
  /** What to say when there are no items. */
  children?: ReactNode
}

/** Goes under a list, and says whichever holds: that it failed, is loading, is empty, or goes on. */
export function ListStatus({ items, problem, isLoading, retry, showMore, children }: Props) {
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
