import { READ_ONLY } from '@manyhands/protocol'
import type { Editor } from '../../kernel/editor.ts'
import { spotInView, spotUnder } from '../../kernel/spots.ts'
import { useCanEdit, useEditor } from '../../kernel/use-editor.ts'
import { DropZone } from './drop-zone.tsx'
import { importFiles, installImporting } from './importing.ts'
import { stockFiles } from './stocking.ts'

export function activate(editor: Editor) {
  installImporting(editor)
  editor.overlays.add({ slot: 'page', order: 10, component: EditorDropZone })
}

/** The Models tab, be it the panel or only its label. */
const keepsDrops = (target: EventTarget | null) =>
  target instanceof Element && target.closest('[data-panel="models"]') !== null

/** Over the viewport, models land under the pointer. Anywhere else but on the Models tab, they land in the middle of the view. */
function EditorDropZone() {
  const editor = useEditor()
  return (
    <DropZone
      invitation={(target) =>
        keepsDrops(target)
          ? 'Drop to add to the models, and place none'
          : 'Drop a .glb, a .gltf with its files, a folder or a .zip'
      }
      refusal={useCanEdit() ? undefined : READ_ONLY.message}
      onFiles={(files, drop) =>
        keepsDrops(drop.target)
          ? stockFiles(editor, files)
          : importFiles(editor, files, spotUnder(editor, drop) ?? spotInView(editor))
      }
    />
  )
}
