import { Search, X } from 'lucide-react'
import type { ComponentProps } from 'react'
import './search-box.css'

interface Props extends Pick<ComponentProps<'input'>, 'ref' | 'onKeyDown' | 'className'> {
  label: string
  query: string
  onSearch(query: string): void
}

export function SearchBox({ label, query, onSearch, className = '', ...input }: Props) {
  return (
    <div className={`search-box ${className}`}>
      <Search className="muted" />
      <input
        {...input}
        className="input"
        type="search"
        aria-label={label}
        placeholder="Search"
        spellCheck={false}
        value={query}
        onChange={({ target }) => onSearch(target.value)}
      />
      {query && (
        <button type="button" className="button quiet" aria-label="Clear the search" onClick={() => onSearch('')}>
          <X />
        </button>
      )}
    </div>
  )
}
