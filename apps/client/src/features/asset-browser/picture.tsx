import type { Slot } from '@manyhands/protocol'
import type { SceneView } from '@manyhands/scene'
import { Package, TriangleAlert } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'
import { knownThumbnail, type Thumbnail, wantThumbnail } from './thumbnails.ts'

/** Of a placeable as `scene` has it. It is drawn only while something shows it. */
export function useThumbnail(scene: SceneView, slot: Slot, onDrawn?: () => void) {
  const { placeables, models } = useEditor()
  const kind = placeables.kindOf(slot)
  const version = `${slot.map}/${kind.versionOf(scene, slot.id)}`
  const [, setDrawn] = useState<Thumbnail>()
  const ask = useEffectEvent((wanted: string) =>
    wantThumbnail(models, wanted, {
      picture: () => kind.picture(scene, slot.id),
      onDrawn(thumbnail) {
        setDrawn(thumbnail)
        onDrawn?.()
      },
    }),
  )
  useEffect(() => ask(version), [version])
  return knownThumbnail(version)
}

export function Picture({ thumbnail }: { thumbnail: Thumbnail | undefined }) {
  return (
    <span className="asset-picture">
      {!thumbnail && <Package className="asset-awaited" />}
      {thumbnail && 'url' in thumbnail && <img src={thumbnail.url} alt="" draggable={false} />}
      {thumbnail && 'problem' in thumbnail && <TriangleAlert className="problem" aria-label="Cannot be drawn" />}
    </span>
  )
}
