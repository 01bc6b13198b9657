import type { HttpClient, UploadFile } from '@manyhands/sdk/internal'
import { FileUp } from 'lucide-react'
import { sceneUrl } from '../../kernel/address.ts'
import { toast } from '../../ui/toasts.ts'
import { DropZone } from './drop-zone.tsx'
import { pickFiles } from './files.ts'
import { keepReport } from './kept-report.ts'

import { upload } from './upload.tsx'

/** For the home page: a button, and the whole page as a place to drop. `maker` is whoever may make scenes. */
export function SceneFromFiles({ maker }: { maker: HttpClient | undefined }) {
  async function makeScene(files: UploadFile[]) {
    const made = maker && (await upload(files, (chosen, transfer) => maker.importAsScene(chosen, 'm', transfer)))
    if (!made) return
    const open = () => location.assign(sceneUrl(made.id))
    if (keepReport(made) || made.notes.length === 0) return open()
    toast({ tone: 'info', text: 'Imported the scene.', details: made.notes, action: { label: 'Open', run: open } })
  }

  return (
    <>
      {maker && (
        <button type="button" className="button scene-from-files" onClick={() => pickFiles('files').then(makeScene)}>
          <FileUp />
          Import
        </button>
      )}
      <DropZone
        invitation={() => 'Drop models, a folder or a .zip to make a scene of them'}
        refusal={maker ? undefined : 'Making scenes takes an invitation from whoever runs this server.'}
        onFiles={makeScene}
      />
    </>
  )
}
