import { prefabAt } from '@manyhands/scene'
import { ActionButton } from '../../kernel/command-controls.tsx'
import { useWatch } from '../../kernel/use-editor.ts'
import { OptionsBar } from '../../ui/options-bar.tsx'
import { countOf } from '../../ui/wording.ts'
import { everyInstanceOf, nameOfPrefab } from './instances.ts'

export function OpenPrefabBar() {
  const open = useWatch(['state', 'scene'], ({ room: { scene, openedPrefab } }) => {
    const prefab = openedPrefab && prefabAt(scene, openedPrefab)?.prefab
    return prefab && { name: nameOfPrefab(scene, prefab), count: everyInstanceOf(scene, prefab).length }
  })
  if (!open) return null
  return (
    <OptionsBar title="Open prefab">
      <b className="open-prefab truncated">Editing the prefab “{open.name}”</b>
      <span className="muted">Changes reach {countOf(open.count, 'instance')}</span>
      <ActionButton id="prefab.close">Done</ActionButton>
    </OptionsBar>
  )
}
