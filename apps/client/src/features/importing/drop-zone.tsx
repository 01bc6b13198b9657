import type { UploadFile } from '@manyhands/sdk/internal'
import { FileUp } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { droppedFiles } from './files.ts'
import './drop-zone.css'

interface Props {
  /** What a drop will do. */
  invitation: string
  /** Why nothing may be dropped, if that is so. */
  refusal: string | undefined
  onFiles(files: UploadFile[], drop: DragEvent): void
}

/** Takes files and folders that are dropped anywhere on the page. */
export function DropZone({ invitation, refusal, onFiles }: Props) {
  const [isOver, setOver] = useState(false)

  const onDrag = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer, relatedTarget } = event
    if (!dataTransfer?.types.includes('Files')) return
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault()
    setOver(type === 'dragover' || (type === 'dragleave' && relatedTarget !== null))
    if (type !== 'drop') return
    if (refusal) return complain(refusal)
    droppedFiles(dataTransfer).then(
      (files) => (files.length > 0 ? onFiles(files, event) : complain('There are no files in that.')),
      (error) => complain(`What was dropped could not be read. ${messageOf(error)}`),
    )
  })

  useEffect(() => {
    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: listening.signal })
    }
    return () => listening.abort()
  }, [])

  if (!isOver) return null
  return (
    <div className="drop-zone">
      <p className="floating row">
        <FileUp />
        {refusal ?? invitation}
      </p>
    </div>
  )
}

const complain = (text: string) => void toast({ tone: 'problem', text })
