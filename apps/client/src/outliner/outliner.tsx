import { useVirtualizer } from '@tanstack/react-virtual'
import { type KeyboardEvent, useEffect, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { select } from '../selection/selection.ts'
import './outliner.css'
import { OutlinerRow, ROW_PX, rowElementId } from './outliner-row.tsx'
import { TreeRows } from './tree-rows.ts'

/** The scene's tree. Only the rows in sight are in the page. */
export function Outliner() {
  const editor = useEditor()
  const [tree] = useState(() => new TreeRows(editor.room.scene))
  const { rows } = useStore(tree.store)
  const { selection } = useWatch(({ state }) => ({ selection: state.getState().selection }))
  const active = [...selection].at(-1)
  const scroller = useRef<HTMLDivElement>(null)
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 8,
  })

  useEffect(() => tree.watch(), [tree])
  useEffect(() => {
    if (active === undefined) return
    const index = tree.reveal(active)
    // The rows that were just unfolded have to be laid out first.
    const frame = requestAnimationFrame(() => list.scrollToIndex(index))
    return () => cancelAnimationFrame(frame)
  }, [active, tree, list])

  function onKeyDown(event: KeyboardEvent) {
    if (!event.key.startsWith('Arrow')) return
    event.preventDefault()
    const index = rows.findIndex(({ id }) => id === active)
    const row = rows[index]
    const goTo = (id?: string | null) => id && select(editor, [id])
    if (!row || event.key === 'ArrowDown') goTo(rows[index + 1]?.id)
    else if (event.key === 'ArrowUp') goTo(rows[index - 1]?.id)
    else if (event.key === 'ArrowRight') tree.setOpen(row.id, true)
    else if (row.isOpen) tree.setOpen(row.id, false)
    else goTo(editor.room.scene.value('placements', row.id)?.parent)
  }

  const items = list.getVirtualItems()
  const activeInSight = items.map(({ index }) => rows[index]?.id).find((id) => id === active)
  return (
    <div className="outliner">
      {rows.length === 0 && <p className="muted">Nothing here yet. Add a shape, or drop a .glb file on the page.</p>}
      <div
        ref={scroller}
        role="tree"
        aria-label="Scene"
        aria-multiselectable
        aria-activedescendant={activeInSight && rowElementId(activeInSight)}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: list.getTotalSize() }}>
          {items.map(({ index, start }) => {
            const row = rows[index]
            return row && <OutlinerRow key={row.id} row={row} topPx={start} tree={tree} />
          })}
        </div>
      </div>
    </div>
  )
}
