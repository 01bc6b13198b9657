import { READ_ONLY } from '@manyhands/protocol'
import { FileUp } from 'lucide-react'
import { useEffect, useState } from 'react'
import { spotInView } from '../building/spot.ts'
import { canEdit } from '../editor/editor.ts'
import { useEditor } from '../editor/use-editor.ts'
import { report } from '../ui/toasts.ts'
import './drop-zone.css'
import { importFiles } from './importing.ts'

/** Takes files dropped anywhere on the page. Over the viewport, they land under the pointer. */
export function DropZone() {
  const editor = useEditor()
  const [isOver, setOver] = useState(false)

  useEffect(() => {
    const listening = new AbortController()
    const onFiles = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return
        // Otherwise the browser would leave the page to show the file.
        event.preventDefault()
        handle(event)
      }
      addEventListener(type, listener, { signal: listening.signal })
    }

    onFiles('dragover', () => setOver(true))
    onFiles('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null))
    onFiles('drop', (event) => {
      setOver(false)
      if (!canEdit(editor)) return void report(READ_ONLY)
      const isOnViewport = document.elementFromPoint(event.clientX, event.clientY) instanceof HTMLCanvasElement
      const spot = spotInView(editor, isOnViewport ? editor.viewport.rayAt(event) : undefined)
      importFiles(editor, [...(event.dataTransfer?.files ?? [])], spot)
    })
    return () => listening.abort()
  }, [editor])

  if (!isOver) return null
  return (
    <div className="drop-zone">
      <p className="floating row">
        <FileUp />
        {canEdit(editor) ? 'Drop a .glb file to place it here' : READ_ONLY.message}
      </p>
    </div>
  )
}
