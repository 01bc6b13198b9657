import { type EntityId, UNITS, type Unit } from '@manyhands/protocol'
import { CopyCheck, type LucideIcon, PackagePlus, RefreshCw, Ruler } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { select } from '../../kernel/selection.ts'
import { spotInView } from '../../kernel/spots.ts'
import { readAs, UNIT_NAMES } from '../importing/units.ts'
import { type AssetItem, assetItemsOf } from './asset-items.ts'
import { placeItem } from './placing.ts'
import { replaceFromFiles } from './replacing.ts'

interface ModelAction {
  id: string
  title: string
  icon: LucideIcon
  isAllowed(editor: Editor): boolean
  run(editor: Editor, item: AssetItem): void
}

/** A card's menu does these to its model. As commands, they are done to the selected one. */
export const MODEL_ACTIONS: ModelAction[] = [
  {
    id: 'place',
    title: 'Place another copy',
    icon: PackagePlus,
    isAllowed: canEdit,
    run: (editor, item) => placeItem(editor, item, spotInView(editor)),
  },
  {
    id: 'select',
    title: 'Select every copy',
    icon: CopyCheck,
    isAllowed: () => true,
    run: (editor, { copies }) => select(editor, copies),
  },
  { id: 'replace', title: 'Replace with a new version…', icon: RefreshCw, isAllowed: canEdit, run: replaceFromFiles },
]

export function installModelCommands(editor: Editor) {
  for (const { id, title, icon, isAllowed, run } of MODEL_ACTIONS) {
    editor.commands.add({
      id: `model.${id}`,
      title,
      icon,
      isEnabled: () => isAllowed(editor) && selectedModel(editor) !== undefined,
      run() {
        const asset = selectedModel(editor)?.asset
        const item = assetItemsOf(editor.room.scene).find(({ id }) => id === asset)
        if (item) run(editor, item)
      },
    })
  }
  for (const unit of Object.keys(UNITS) as Unit[]) {
    editor.commands.add({
      id: `model.unit-${unit}`,
      title: `Read the model as ${UNIT_NAMES[unit]}`,
      icon: Ruler,
      isEnabled: () => canEdit(editor) && selectedModel(editor) !== undefined,
      run() {
        const model = selectedModel(editor)
        if (model) readAs(editor, [model.root], unit)
      },
    })
  }
}

/** The one model that is selected, whole or by one of its parts. */
function selectedModel({ state, room: { scene } }: Editor): { root: EntityId; asset: string } | undefined {
  const { selection } = state.getState()
  const [id] = selection.size === 1 ? selection : []
  if (id === undefined) return undefined
  const content = scene.value('contents', id)
  const root = content?.kind === 'part' ? content.model : id
  const model = scene.value('contents', root)
  return model?.kind === 'model' ? { root, asset: model.asset } : undefined
}
