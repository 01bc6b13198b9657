import type { EntityId } from '@manyhands/protocol'
import { instanceRootOf, linkOf, overridesOf, prefabAt, type SceneView } from '@manyhands/scene'
import { Boxes, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useWatch } from '../../kernel/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'

const DIFFERENCES = { added: 'Added to this instance', overridden: 'Overrides its prefab' }

function differenceOf(scene: SceneView, id: EntityId): keyof typeof DIFFERENCES | undefined {
  const link = linkOf(scene, id)
  if (link?.root) return link.overrides && 'overridden'
  if (instanceRootOf(scene, scene.value('placements', id)?.parent ?? '')) return 'added'
  return link && overridesOf(scene, id).length > 0 ? 'overridden' : undefined
}

/** Shows that an entity is an instance of a prefab, and whether it differs from its prefab. */
export function PrefabMarks({ id }: { id: EntityId }) {
  const { prefab, difference } = useWatch(['scene'], ({ room: { scene } }) => ({
    prefab: scene.value('prefabs', prefabAt(scene, id)?.prefab ?? '')?.name,
    difference: differenceOf(scene, id),
  }))
  return (
    <>
      {difference && <Mark text={DIFFERENCES[difference]}>{difference === 'added' ? <Plus /> : <i />}</Mark>}
      {prefab !== undefined && (
        <Mark text={`Instance of “${prefab}”`}>
          <Boxes />
        </Mark>
      )}
    </>
  )
}

const Mark = ({ text, children }: { text: string; children: ReactNode }) => (
  <Tip text={text}>
    <span className="prefab-mark" role="img" aria-label={text}>
      {children}
    </span>
  </Tip>
)
