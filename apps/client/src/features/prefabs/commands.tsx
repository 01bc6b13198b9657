import { LIMITS } from '@manyhands/protocol'
import {
  applyToPrefab,
  type Command,
  makePrefab,
  overridesOf,
  prefabAt,
  revertToPrefab,
  unpack,
} from '@manyhands/scene'
import { ArrowUpFromLine, Boxes, Check, CopyCheck, PackageOpen, Pencil, Undo2 } from 'lucide-react'
import { useState } from 'react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { canEditSelection, report, runEdit } from '../../kernel/edits.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { activeEntity, select, selectedRoots } from '../../kernel/selection.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { ownBounds } from '../../render/world/bounds.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'
import { everyInstanceOf, instanceAround, selectedInstances } from './instances.ts'
import { closePrefab, openPrefab } from './opening.ts'

export function installCommands(editor: Editor) {
  const { commands, room, state } = editor
  const { scene } = room
  const active = () => instanceAround(scene, activeEntity(editor) ?? '')
  const differs = (root: string) => overridesOf(scene, root).length > 0
  const run = (command: Command) => report(runEdit(editor, command))

  commands.add(
    {
      id: 'entity.make-prefab',
      title: 'Make a prefab…',
      icon: Boxes,
      keys: ['Mod+Alt+G'],
      isEnabled: () => canEditSelection(editor),
      run: () => showDialog(<MakePrefabDialog />),
    },
    {
      id: 'prefab.open',
      title: 'Edit the prefab in place',
      icon: Pencil,
      keys: ['Shift+E'],
      isEnabled: () => canEdit(editor) && active() !== undefined && active() !== room.openedPrefab,
      run: () => openPrefab(editor, active() ?? ''),
    },
    {
      id: 'prefab.close',
      title: 'Finish editing the prefab',
      icon: Check,
      isEnabled: () => room.openedPrefab !== undefined,
      run() {
        select(editor, [room.openedPrefab ?? ''])
        closePrefab(editor)
      },
    },
    {
      id: 'select.out-of-prefab',
      title: 'Go out of the open prefab',
      icon: Check,
      keys: ['Escape'],
      keyPriority: 5,
      isEnabled: () =>
        room.openedPrefab !== undefined && [...state.getState().selection].every((id) => id === room.openedPrefab),
      run: () => commands.get('prefab.close').run(),
    },
    {
      id: 'prefab.apply',
      title: 'Apply all overrides',
      icon: ArrowUpFromLine,
      isEnabled: () =>
        canEdit(editor) && selectedInstances(editor).length === 1 && selectedInstances(editor).some(differs),
      run: () => run(applyToPrefab(selectedInstances(editor)[0] ?? '')),
    },
    {
      id: 'prefab.revert',
      title: 'Revert all overrides',
      icon: Undo2,
      isEnabled: () => canEdit(editor) && selectedInstances(editor).some(differs),
      run: () => run(revertToPrefab(selectedInstances(editor))),
    },
    {
      id: 'prefab.select',
      title: 'Select every instance',
      icon: CopyCheck,
      isEnabled: () => active() !== undefined,
      run: () => select(editor, everyInstanceOf(scene, prefabAt(scene, active() ?? '')?.prefab ?? '')),
    },
    {
      id: 'prefab.unpack',
      title: 'Unpack',
      icon: PackageOpen,
      isEnabled: () => canEdit(editor) && !room.openedPrefab && selectedInstances(editor).length > 0,
      run: () => run(unpack(selectedInstances(editor))),
    },
  )
}

function MakePrefabDialog() {
  const editor = useEditor()
  const [ids] = useState(() => selectedRoots(editor))
  const [name, setName] = useState(
    () => (ids.length === 1 && editor.room.scene.value('names', ids[0] ?? '')) || 'Prefab',
  )

  async function make() {
    const command = makePrefab(ids, { name: name.trim(), boundsOf: (id) => ownBounds(editor.world, id) })
    // It may have a question of its own to ask, once this dialog has closed.
    setTimeout(() => restructure(editor, command, (roots) => select(editor, roots)))
  }

  return (
    <FormDialog
      title="Make a prefab"
      description="The selection becomes its first instance. Place more from the Models tab."
      verb="Make"
      size="small"
      isReady={name.trim() !== ''}
      onSubmit={make}
    >
      <label className="field card-field">
        Name
        <input
          className="input"
          maxLength={LIMITS.entityNameLength}
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
    </FormDialog>
  )
}
