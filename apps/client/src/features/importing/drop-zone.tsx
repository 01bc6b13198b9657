import type { UploadFile } from '@manyhands/sdk/internal'
import { FileUp } from 'lucide-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { droppedFiles } from './files.ts'
import './drop-zone.css'

interface Props {
  /** What a drop there will do. */
  invitation(target: EventTarget | null): string
  /** Why nothing may be dropped, if that is so. */
  refusal: string | undefined
  onFiles(files: UploadFile[], drop: DragEvent): void
}

/** Takes files and folders that are dropped anywhere on the page. */
export function DropZone({ invitation, refusal, onFiles }: Props) {
  const [offer, setOffer] = useState<string>()

  const onDrag = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer, relatedTarget } = event
    if (!dataTransfer?.types.includes('Files')) return
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault()
    if (type === 'dragover') setOffer(invitation(event.target))
    else if (type === 'drop' || relatedTarget === null) setOffer(undefined)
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

  if (!offer) return null
  return (
    <div className="drop-zone">
      <p className="floating row">
        <FileUp />
        {refusal ?? offer}
      </p>
    </div>
  )
}

const complain = (text: string) => void toast({ tone: 'problem', text })
