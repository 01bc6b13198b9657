import { Package, SearchX } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import type { Placeable } from '../../kernel/placeables.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { EmptyState } from '../../ui/empty-state.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { matcherOf } from '../../ui/text-search.ts'
import { Card } from './card.tsx'
import { CardList } from './card-list.tsx'
import { type Section, sectionsOf, titleOf } from './card-rows.ts'
import { UpdatesBanner } from './libraries/updates-dialog.tsx'
import { useRecent } from './recent.ts'
import { useCards } from './use-cards.ts'
import './asset-browser.css'

/** With no more cards than this, all are in sight, and the list needs no help. */
const FEW = 12

export function ModelsPanel() {
  const editor = useEditor()
  const items = useCards()
  const isEditable = useCanEdit()
  const libraries = useStore(editor.placeables.libraries)
  const recent = useRecent(editor, items)
  const [query, setQuery] = useState('')
  const [chosenFilter, setFilter] = useState('all')

  const sections = useMemo(() => sectionsOf(items), [items])
  const filter = chosenFilter.includes('/') && !sections.some(({ key }) => key === chosenFilter) ? 'all' : chosenFilter
  const found = useMemo(() => {
    const matches = matcherOf(query)
    const isPlaced = (item: Placeable) => editor.placeables.placementsOf(item).length > 0
    const passes = (item: Placeable, { key }: Section) =>
      filter === 'all' || filter === key || (!filter.includes('/') && isPlaced(item) === (filter === 'placed'))
    return sections
      .map((section) => ({
        ...section,
        items: section.items.filter((item) => passes(item, section) && matches(`${item.name} ${item.category}`)),
      }))
      .filter((section) => section.items.length > 0)
  }, [editor, sections, query, filter])

  return (
    <div className="models-panel">
      <div className="asset-bar row">
        <SearchBox className="grow" label="Search the models" query={query} onSearch={setQuery} />
        {isEditable && (
          <div className="asset-buttons row">
            <CommandButton id="import.kit-files" />
            <CommandButton id="import.kit-folder" />
            <CommandButton id="import.libraries" />
          </div>
        )}
      </div>
      {isEditable && <UpdatesBanner />}
      {(items.length > FEW || filter !== 'all') && (
        <select className="input" aria-label="Show" value={filter} onChange={({ target }) => setFilter(target.value)}>
          <option value="all">All ({items.length.toLocaleString('en')})</option>
          <option value="placed">Placed</option>
          <option value="unplaced">Not placed</option>
          {sections.length > 1 &&
            sections.map((section) => (
              <option key={section.key} value={section.key}>
                {titleOf(section, libraries)}
              </option>
            ))}
        </select>
      )}
      {items.length === 0 && (
        <EmptyState icon={Package} title="No models yet">
          {isEditable
            ? 'Drop a kit’s folder, a .glb or a .zip here, or link a library. Nothing is placed.'
            : 'Imported models show here.'}
        </EmptyState>
      )}
      {items.length > 0 && found.length === 0 && (
        <EmptyState icon={SearchX} title="Nothing found">
          {query ? `No model here has “${query}” in its name or its category.` : 'There are no such models.'}
        </EmptyState>
      )}
      {found.length > 0 && <CardList key={`${filter}\n${query}`} sections={found} isSearch={query !== ''} />}
      {isEditable && items.length > FEW && recent.length > 0 && (
        <ul className="recent-cards" aria-label="Recent">
          {recent.map((item) => (
            <Card key={item.key} item={item} listed={recent} isSmall />
          ))}
        </ul>
      )}
    </div>
  )
}
