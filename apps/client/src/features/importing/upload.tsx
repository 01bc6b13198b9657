import { tidyPath } from '@manyhands/protocol/uploads'
import { chooseFiles, type Transfer, type UploadFile } from '@manyhands/sdk/internal'
import { createStore, type StoreApi, useStore } from 'zustand'
import { Progress } from '../../ui/progress.tsx'
import { toast } from '../../ui/toasts.ts'
import { countOf, messageOf } from '../../ui/wording.ts'

/**
 * Sends the models among some files, and the files that they name, with a progress bar and a way to cancel.
 * Gives undefined if that failed, and then has said why.
 */
export async function upload<Answer extends { notes: string[] }>(
  files: readonly UploadFile[],
  send: (files: UploadFile[], transfer: Transfer) => Promise<Answer>,
): Promise<Answer | undefined> {
  if (files.length === 0) return undefined
  const sent = createStore(() => 0)
  const cancelling = new AbortController()
  const body = <UploadProgress sent={sent} onCancel={() => cancelling.abort()} />
  const dismiss = toast({ tone: 'busy', text: `Importing ${titleOf(files)}`, body })
  try {
    // One file that is picked is sent whatever it is called, and the server says what it is.
    const [lone] = files.length === 1 ? files.map(({ path }) => tidyPath(path)) : []
    const chosen = await chooseFiles(files, lone?.includes('/') ? undefined : lone)
    const onProgress = (loaded: number, total: number) => sent.setState(loaded / total)
    const answer = await send(chosen.files, { signal: cancelling.signal, onProgress })
    return { ...answer, notes: [...answer.notes, ...chosen.notes] }
  } catch (error) {
    if (!cancelling.signal.aborted)
      toast({ tone: 'problem', text: messageOf(error), details: ['Nothing was changed.'] })
    return undefined
  } finally {
    dismiss()
  }
}

function UploadProgress({ sent, onCancel }: { sent: StoreApi<number>; onCancel(): void }) {
  const fraction = useStore(sent)
  if (fraction < 1) return <Progress label="Uploading…" fraction={fraction} onCancel={onCancel} />
  return <Progress label="Checking and converting…" fraction={undefined} onCancel={onCancel} />
}

/** The one file or folder, or else how many files there are. */
function titleOf(files: readonly UploadFile[]): string {
  const [top, ...others] = new Set(files.map(({ path }) => path.split('/')[0]))
  return others.length === 0 ? `“${top}”` : countOf(files.length, 'file')
}
