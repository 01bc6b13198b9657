import { type EntityId, UNITS, type Unit } from '@manyhands/protocol'
import { placementsOf } from '@manyhands/scene'
import { CopyCheck, PackagePlus, RefreshCw, Ruler } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { readAs, UNIT_NAMES } from '../importing/units.ts'
import { actionsFor } from './card-actions.tsx'

/** These do to what is selected what its card's menu would. */
const AS_ON_ITS_CARD = [
  { id: 'place', title: 'Place another copy', icon: PackagePlus },
  { id: 'select', title: 'Select every copy', icon: CopyCheck },
  { id: 'replace', title: 'Replace with a new version…', icon: RefreshCw },
]

export function installModelCommands(editor: Editor) {
  for (const { id, title, icon } of AS_ON_ITS_CARD) {
    const find = () => {
      const { selection } = editor.state.getState()
      const [entity] = selection.size === 1 ? selection : []
      const item = entity === undefined ? undefined : editor.placeables.at(entity)?.item
      const action = item && actionsFor(editor, item).find((each) => each.id === id)
      return item && action?.isAllowed(item) ? () => action.run(item) : undefined
    }
    editor.commands.add({
      id: `model.${id}`,
      title,
      icon,
      isEnabled: () => find() !== undefined,
      run: () => find()?.(),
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
        if (model) readAs(editor, followersOf(editor, model), unit)
      },
    })
  }
}

/** The selected copy, and every other that nobody has given a size of its own. */
function followersOf({ room: { scene } }: Editor, { root, asset }: { root: EntityId; asset: string }) {
  const metres = UNITS[scene.value('assets', asset)?.unit ?? 'm']
  const isUnscaled = (id: EntityId) => scene.get(id)?.scale.every((side) => Math.abs(side / metres - 1) < 1e-6)
  return placementsOf(scene, asset).filter((id) => id === root || isUnscaled(id))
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
