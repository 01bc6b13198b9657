import { Package, SearchX } from 'lucide-react'
import { useEffect, useState } from 'react'
import { CommandButton } from '../../kernel/command-controls.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { EmptyState } from '../../ui/empty-state.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { matcherOf } from '../../ui/text-search.ts'
import { AssetCard } from './asset-card.tsx'
import { assetItemsOf } from './asset-items.ts'
import { installModelCommands } from './model-commands.ts'
import { describe } from './placing.ts'
import './asset-browser.css'

export function activate(editor: Editor) {
  editor.panels.add({ id: 'models', title: 'Models', icon: Package, dock: 'left', order: 20, component: AssetBrowser })
  installModelCommands(editor)
  // Asked for now, so that whatever is drawn can be placed offline. If this fails, placing asks again.
  editor.models.onLoaded.add((asset) => describe(editor, asset).catch(() => {}))
}

/** The scene's models. */
function AssetBrowser() {
  const items = useAssetItems()
  const isEditable = useCanEdit()
  const [query, setQuery] = useState('')
  const matches = matcherOf(query)
  const found = items.filter(({ name }) => matches(name))
  return (
    <>
      <div className="asset-bar row">
        <SearchBox className="grow" label="Search the models" query={query} onSearch={setQuery} />
        {isEditable && <CommandButton id="import.files" />}
        {isEditable && <CommandButton id="import.folder" />}
      </div>
      {items.length === 0 && (
        <EmptyState icon={Package} title="No models yet">
          {isEditable ? 'Drop a .glb, a .gltf, a folder or a .zip anywhere on the page.' : 'Imported models show here.'}
        </EmptyState>
      )}
      {items.length > 0 && found.length === 0 && (
        <EmptyState icon={SearchX} title="Nothing found">
          No model has “{query}” in its name.
        </EmptyState>
      )}
      {found.length > 0 && (
        <ul className="asset-grid" aria-label="Models">
          {found.map((item) => (
            <AssetCard key={item.id} item={item} />
          ))}
        </ul>
      )}
    </>
  )
}

/** The whole scene is read once. After that only its models are, and not for a move or a rename. */
function useAssetItems() {
  const { scene } = useEditor().room
  const [items, setItems] = useState(() => assetItemsOf(scene))
  useEffect(() => {
    const isModel = (id: string) => scene.value('contents', id)?.kind === 'model'
    const models = new Set([...scene.ids('contents')].filter(isModel))
    return scene.onChange(({ assets, contents, trashed }) => {
      for (const id of contents) if (isModel(id)) models.add(id)
      if (assets.size + contents.size + trashed.size > 0) setItems(assetItemsOf(scene, models))
    })
  }, [scene])
  return items
}
