import type { EntityId } from '@manyhands/protocol'
import { assetOf, describe as nameOf, swap, swappableAt, withBorrowed } from '@manyhands/scene'
import { Replace, SearchX } from 'lucide-react'
import { useMemo, useState } from 'react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { isPinned, warnPinned } from '../../kernel/pins.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { select } from '../../kernel/selection.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { EmptyState } from '../../ui/empty-state.tsx'
import { closeDialog, showDialog } from '../../ui/form-dialog.tsx'
import { SearchBox } from '../../ui/search-box.tsx'
import { matcherOf } from '../../ui/text-search.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf, messageOf } from '../../ui/wording.ts'
import { askBeforeDropping } from '../importing/dropping-data.tsx'
import { CardList } from './card-list.tsx'
import { sectionsOf } from './card-rows.ts'
import { describe, modelIn } from './descriptions.ts'
import { remember } from './recent.ts'
import { useCards } from './use-cards.ts'

const swappables = ({ state, room }: Editor): EntityId[] => [
  ...new Set([...state.getState().selection].flatMap((id) => swappableAt(room.scene, id) ?? [])),
]

export function canSwap(editor: Editor) {
  for (const id of editor.state.getState().selection) if (swappableAt(editor.room.scene, id)) return canEdit(editor)
  return false
}

export function installSwapping(editor: Editor) {
  editor.commands.add({
    id: 'model.swap',
    title: 'Swap for another model…',
    icon: Replace,
    isEnabled: () => canSwap(editor),
    run: () => showDialog(<SwapDialog />),
  })
}

export async function swapSelection(editor: Editor, item: Placeable) {
  const { scene } = editor.room
  const selected = swappables(editor)
  const roots = selected.filter((id) => !isPinned(editor, id))
  const pinned = selected.find((id) => isPinned(editor, id))
  if (pinned !== undefined) warnPinned(editor, pinned)
  if (roots.length === 0) return
  try {
    const assets = roots.flatMap((root) => assetOf(scene, root) ?? [])
    const from = await Promise.all(new Set(assets.map((asset) => describe(editor, asset))))
    // Loading a prefab measures its models, so that it can be stood where a shape stood.
    const model =
      item.map === 'assets'
        ? await modelIn(editor, editor.placeables.sceneWith(item), item.id)
        : await editor.placeables.load(item).then(() => item.id)
    const command = withBorrowed(item.borrowed, swap(roots, model, { from }))
    askBeforeDropping(editor, [command], 'Swap', () => {
      if (!report(runEdit(editor, command))) return
      remember(editor, [item])
      select(editor, roots)
    })
  } catch (error) {
    toast({ tone: 'problem', text: `Nothing was swapped. ${messageOf(error)}` })
  }
}

function SwapDialog() {
  const editor = useEditor()
  const items = useCards()
  const [[first = '', ...others]] = useState(() => swappables(editor))
  const [query, setQuery] = useState('')
  const sections = useMemo(() => {
    const matches = matcherOf(query)
    return sectionsOf(items.filter(({ name, category }) => matches(`${name} ${category}`)))
  }, [items, query])

  function pick(item: Placeable) {
    closeDialog()
    swapSelection(editor, item)
  }

  return (
    <Dialog
      title={`Swap ${others.length > 0 ? countOf(others.length + 1, 'entity', 'entities') : nameOf(editor.room.scene, first)} for…`}
      description="Each keeps its place, its data and what is inside it."
      onClose={closeDialog}
    >
      <SearchBox label="Search the models" query={query} onSearch={setQuery} />
      <div className="swap-choices">
        {sections.length > 0 ? (
          <CardList key={query} sections={sections} isSearch={query !== ''} onPick={pick} />
        ) : (
          <EmptyState icon={SearchX} title="Nothing found">
            There are no such models.
          </EmptyState>
        )}
      </div>
    </Dialog>
  )
}
