import type { EntityId, MapName } from '@manyhands/protocol'
import { linkOf, ownsField } from '@manyhands/scene'
import type { ReactNode } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'

interface Props {
  ids: readonly EntityId[]
  map: MapName
  field?: string
  children: ReactNode
}

/** Marks a field in which one of the entities overrides its prefab. A root's own pose and name override nothing. */
export function Overridable({ ids, map, field = '', children }: Props) {
  const { scene } = useEditor().room
  const isOverridden = ids.some((id) => {
    const link = linkOf(scene, id)
    return link?.overrides && ownsField({ ...link, prefab: undefined }, map, field)
  })
  return <div data-overridden={isOverridden || undefined}>{children}</div>
}
