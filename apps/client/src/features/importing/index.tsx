import { READ_ONLY } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { spotInView, spotUnder } from '../../kernel/spots.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { DropZone } from './drop-zone.tsx'
import { importFiles, installImporting } from './importing.ts'

export function activate(editor: Editor) {
  installImporting(editor)
  editor.overlays.add({ slot: 'page', order: 10, component: EditorDropZone })
}

/** Over the viewport, models land under the pointer. Elsewhere, they land in the middle of the view. */
function EditorDropZone() {
  const editor = useEditor()
  return (
    <DropZone
      invitation="Drop a .glb, a .gltf with its files, a folder or a .zip"
      refusal={useCanEdit() ? undefined : READ_ONLY.message}
      onFiles={(files, drop) => importFiles(editor, files, spotUnder(editor, drop) ?? spotInView(editor))}
    />
  )
}
