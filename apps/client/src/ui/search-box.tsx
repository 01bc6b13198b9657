import { Search, X } from 'lucide-react'
import type { ComponentProps } from 'react'
import './search-box.css'

interface Props extends Pick<ComponentProps<'input'>, 'ref' | 'onKeyDown' | 'className' | 'placeholder'> {
  label: string
  query: string
  onSearch(query: string): void
}

export function SearchBox({ label, query, onSearch, className = '', ...input }: Props) {
  return (
    <div className={`search-box ${className}`}>
      <Search className="muted" />
      <input
        placeholder="Search"
        {...input}
        className="input"
        type="search"
        aria-label={label}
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
