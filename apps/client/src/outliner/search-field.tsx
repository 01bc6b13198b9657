import { Search, X } from 'lucide-react'
import { type KeyboardEvent, useEffect, useRef } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../editor/use-editor.ts'
import { select } from '../selection/selection.ts'
import { outlineOf } from './outline.ts'

/** Down goes on to the first match, Enter selects them all, and Escape ends the search. */
export function SearchField({ focusTree }: { focusTree(): void }) {
  const editor = useEditor()
  const { tree, store } = outlineOf(editor)
  const { query } = useStore(tree.store)
  const wantsSearch = useStore(store, (state) => state.wantsSearch)
  const field = useRef<HTMLInputElement>(null)

  useEffect(() => {
    if (!wantsSearch) return
    field.current?.focus()
    field.current?.select()
    store.setState({ wantsSearch: false })
  }, [wantsSearch, store])

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return
    const matches = () => tree.rows.filter(({ isContext }) => !isContext).map(({ id }) => id)
    if (event.key === 'Escape') tree.search('')
    else if (event.key === 'ArrowDown') select(editor, matches().slice(0, 1))
    else if (event.key === 'Enter' && query.trim()) select(editor, matches().reverse())
    else return
    event.preventDefault()
    focusTree()
  }

  return (
    <div className="outliner-search">
      <Search className="muted" />
      <input
        ref={field}
        className="input"
        type="search"
        aria-label="Search the scene"
        placeholder="Search"
        spellCheck={false}
        value={query}
        onChange={({ target }) => tree.search(target.value)}
        onKeyDown={onKeyDown}
      />
      {query && (
        <button type="button" className="button quiet" aria-label="Clear the search" onClick={() => tree.search('')}>
          <X />
        </button>
      )}
    </div>
  )
}
