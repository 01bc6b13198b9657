import { READ_ONLY } from '@manyhands/protocol'
import { spotInView } from '../building/spot.ts'
import { canEdit } from '../editor/editor.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { spotUnder } from '../models/resting.ts'
import { DropZone } from './drop-zone.tsx'
import { importFiles } from './importing.ts'

/** Over the viewport, models land under the pointer. Elsewhere, they land in the middle of the view. */
export function EditorDropZone() {
  const editor = useEditor()
  return (
    <DropZone
      invitation="Drop a .glb, a .gltf with its files, a folder or a .zip"
      refusal={useWatch(canEdit) ? undefined : READ_ONLY.message}
      onFiles={(files, drop) => importFiles(editor, files, spotUnder(editor, drop) ?? spotInView(editor))}
    />
  )
}
