import { useVirtualizer } from '@tanstack/react-virtual'
import { ChevronDown, ChevronRight, Library } from 'lucide-react'
import { useLayoutEffect, useMemo, useRef, useState } from 'react'
import { createStore, useStore } from 'zustand'
import type { Placeable } from '../../kernel/placeables.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Card, PickableCard } from './card.tsx'
import { rowsOf, type Section, titleOf } from './card-rows.ts'

const PX = { leastCard: 78, name: 32, heading: 28, margins: 8 }
const NONE: ReadonlySet<string> = new Set()

/** It outlasts the tab. */
const foldedSections = createStore<ReadonlySet<string>>(() => NONE)

function toggleFold(key: string) {
  const folded = new Set(foldedSections.getState())
  if (!folded.delete(key)) folded.add(key)
  foldedSections.setState(folded, true)
}

interface Props {
  sections: readonly Section[]
  /** What is found is shown, whatever is folded. */
  isSearch: boolean
  /** If given, a click calls this, and the cards have no other actions. */
  onPick?(item: Placeable): void
}

/** Only the rows that are in sight are in the page. */
export function CardList({ sections, isSearch, onPick }: Props) {
  const libraries = useStore(useEditor().placeables.libraries)
  const scroller = useRef<HTMLDivElement>(null)
  const [widthPx, setWidthPx] = useState(0)
  const folded = useStore(foldedSections, (keys) => (isSearch ? NONE : keys))
  const columns = Math.max(1, Math.floor(widthPx / PX.leastCard))
  const rows = useMemo(() => (widthPx ? rowsOf(sections, columns, folded) : []), [widthPx, sections, columns, folded])
  const listed = useMemo(() => rows.flatMap(({ items = [] }) => items), [rows])
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (at) => (rows[at]?.items ? Math.round(widthPx / columns) + PX.name : PX.heading),
    // A new function here has every row measured again.
    getItemKey: useMemo(() => (at: number) => rows[at]?.key ?? at, [rows]),
    overscan: 2,
  })

  useLayoutEffect(() => {
    const measure = () => setWidthPx((scroller.current?.clientWidth ?? 0) - PX.margins)
    const watcher = new ResizeObserver(measure)
    if (scroller.current) watcher.observe(scroller.current)
    measure()
    return () => watcher.disconnect()
  }, [])

  return (
    <section ref={scroller} className="card-list" aria-label="Models">
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start: top, size: height }) => {
          const { key, section, items } = rows[index] as (typeof rows)[number]
          const isOpen = !folded.has(section.key)
          return items ? (
            <ul key={key} style={{ top, height, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
              {items.map((item) =>
                onPick ? (
                  <PickableCard key={item.key} item={item} onPick={onPick} />
                ) : (
                  <Card key={item.key} item={item} listed={listed} />
                ),
              )}
            </ul>
          ) : (
            <button
              key={key}
              type="button"
              className="card-heading row"
              style={{ top, height }}
              aria-expanded={isOpen}
              disabled={isSearch}
              onClick={() => toggleFold(section.key)}
            >
              {isOpen ? <ChevronDown /> : <ChevronRight />}
              {section.library && <Library />}
              <span className="truncated grow">{titleOf(section, libraries)}</span>
              <small className="muted">{section.items.length.toLocaleString('en')}</small>
            </button>
          )
        })}
      </div>
    </section>
  )
}
