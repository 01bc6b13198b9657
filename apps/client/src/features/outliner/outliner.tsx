import type { EntityId } from '@manyhands/protocol'
import { useVirtualizer, type Virtualizer } from '@tanstack/react-virtual'
import { Ban, SearchX, Shapes } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { useStore } from 'zustand'
import { select } from '../../kernel/selection.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { EmptyState } from '../../ui/empty-state.tsx'
import { indentOf, type Outline, outlineOf, ROW_PX, rowElementId } from './outline.ts'
import { OutlinerRow } from './outliner-row.tsx'
import type { DragView } from './row-drag.ts'
import { watchRowGestures } from './row-gestures.ts'
import { SearchField } from './search-field.tsx'
import { onTreeKey } from './tree-keys.ts'
import './outliner.css'

/** The scene's tree. Only the rows in sight are in the page. */
export function Outliner() {
  const editor = useEditor()
  const { tree, store } = outlineOf(editor)
  const { rows, query } = useStore(tree.store)
  const { cursor, renaming } = useStore(store)
  const [drag, setDrag] = useState<DragView>()
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  })

  useEffect(() => tree.watch(), [tree])
  useEffect(() => {
    store.setState({ isShowing: true })
    return () => store.setState({ isShowing: false, renaming: undefined })
  }, [store])
  useEffect(() => (scroller.current ? watchRowGestures(editor, scroller.current, setDrag) : undefined), [editor])
  useEffect(() => keepInSight(outlineOf(editor), list), [editor, list])

  // The row being renamed is in the page wherever the tree is scrolled to, so that its field has the keys throughout.
  const renamed = renaming === undefined ? -1 : rows.findIndex(({ id }) => id === renaming)
  const indexes = [...new Set([...list.getVirtualItems().map(({ index }) => index), renamed])].sort((a, b) => a - b)
  const cursorInSight = indexes.map((index) => rows[index]?.id).find((id) => id === cursor)
  return (
    <div className="outliner">
      <SearchField focusTree={() => scroller.current?.focus()} />
      {rows.length === 0 && <NoRows query={query.trim()} />}
      <div
        ref={scroller}
        role="tree"
        aria-label="Scene"
        aria-multiselectable
        aria-activedescendant={cursorInSight && rowElementId(cursorInSight)}
        data-dragging={drag !== undefined}
        tabIndex={0}
        onKeyDown={(event) => onTreeKey(editor, event)}
        onClick={({ target, currentTarget }) => target === currentTarget && select(editor, [])}
      >
        <div style={{ height: list.getTotalSize() }}>
          {indexes.map((index) => {
            const row = rows[index]
            return row && <OutlinerRow key={row.id} {...row} topPx={index * ROW_PX} />
          })}
          {drag && <DragMarks {...drag} />}
        </div>
      </div>
    </div>
  )
}

/** Scrolls to the row that the cursor goes to or that is to be renamed, and to the cursor whenever the search changes. */
function keepInSight({ tree, store }: Outline, list: Virtualizer<HTMLDivElement, Element>) {
  let frame = 0
  function scrollTo(index: number) {
    // Even to find that it need not scroll, the list has the whole page laid out.
    const isInSight = list.range && list.range.startIndex < index && index < list.range.endIndex
    if (!isInSight) list.scrollToIndex(index)
  }
  function show(id: EntityId | undefined) {
    const index = id === undefined ? -1 : tree.reveal(id)
    cancelAnimationFrame(frame)
    // The rows that were just unfolded have to be laid out first.
    if (index >= 0 || tree.isSearching) frame = requestAnimationFrame(() => scrollTo(Math.max(index, 0)))
  }
  show(store.getState().renaming ?? store.getState().cursor)
  const stops = [
    tree.store.subscribe(({ query }, before) => query !== before.query && show(store.getState().cursor)),
    store.subscribe(({ renaming, cursor, moves }, before) => {
      if (renaming !== undefined && renaming !== before.renaming) show(renaming)
      else if (moves !== before.moves) show(cursor)
    }),
    () => cancelAnimationFrame(frame),
  ]
  return () => {
    for (const stop of stops) stop()
  }
}

function NoRows({ query }: { query: string }) {
  const isEditable = useCanEdit()
  return query ? (
    <EmptyState icon={SearchX} title="No matches">
      No name, kind or component has “{query}”. To find a value, type such as health&gt;50.
    </EmptyState>
  ) : (
    <EmptyState icon={Shapes} title="Nothing here yet">
      {isEditable ? 'Add a shape, or drop a model on the page.' : 'What others add will show here.'}
    </EmptyState>
  )
}

function DragMarks({ left, top, text, drop, isRefused }: DragView) {
  const mark = drop?.mark
  return (
    <>
      {mark && (
        <div
          className="drop-mark"
          data-shape={mark.shape}
          data-refused={isRefused}
          style={{ top: mark.index * ROW_PX, height: ROW_PX, marginLeft: indentOf(mark.level) }}
        />
      )}
      {createPortal(
        <div className="floating drag-ghost row" role="status" data-refused={isRefused} style={{ left, top }}>
          {isRefused && <Ban />}
          <span className="truncated">{text}</span>
        </div>,
        document.body,
      )}
    </>
  )
}
