import { type KeyboardEvent, useLayoutEffect, useRef } from 'react'
import { useStore } from 'zustand'
import { select } from '../../kernel/selection.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { SearchBox } from '../../ui/search-box.tsx'
import { outlineOf } from './outline.ts'

/** Down goes on to the first match, Enter selects them all, and Escape ends the search. */
export function SearchField({ focusTree }: { focusTree(): void }) {
  const editor = useEditor()
  const { tree, store } = outlineOf(editor)
  const { query } = useStore(tree.store)
  const wantsSearch = useStore(store, (state) => state.wantsSearch)
  const field = useRef<HTMLInputElement>(null)

  useLayoutEffect(() => {
    if (!wantsSearch) return
    field.current?.focus()
    field.current?.select()
    store.setState({ wantsSearch: false })
  }, [wantsSearch, store])

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') tree.search('')
    else if (event.key === 'ArrowDown') select(editor, tree.found().slice(0, 1))
    else if (event.key === 'Enter' && query.trim()) select(editor, tree.found().reverse())
    else return
    event.preventDefault()
    focusTree()
  }

  return (
    <SearchBox
      ref={field}
      className="outliner-search"
      label="Search the scene"
      query={query}
      onSearch={(text) => tree.search(text)}
      onKeyDown={onKeyDown}
    />
  )
}
