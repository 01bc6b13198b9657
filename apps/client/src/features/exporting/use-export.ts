import { type ExportRequest, ManyhandsError } from '@manyhands/protocol'
import { useEffect, useRef, useState } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'
import { messageOf } from '../../ui/wording.ts'

type Export =
  | { phase: 'idle' }
  | { phase: 'busy'; label: string; fraction?: number }
  | { phase: 'done'; fileName: string; bytes: number; notes: string[]; importable: boolean }
  | { phase: 'failed'; problem: string; lacksModel: boolean }

/** Long enough for a browser that first asks where to save. */
const DOWNLOAD_KEPT_MS = 60_000

/** One export at a time, which ends with the component that asked for it. */
export function useExport() {
  const { room, http, sceneId } = useEditor()
  const [state, setState] = useState<Export>({ phase: 'idle' })
  const running = useRef<AbortController>(undefined)
  useEffect(() => () => running.current?.abort(), [])

  async function start(request: ExportRequest) {
    running.current = new AbortController()
    const { signal } = running.current
    const show = (next: Export) => signal.aborted || setState(next)
    try {
      if (room.status === 'offline') throw new Error('The server makes the file, and it cannot be reached just now.')
      show({ phase: 'busy', label: 'Saving your edits…' })
      await room.saved()
      show({ phase: 'busy', label: 'Making the file…' })
      const { file, fileName, notes, importable } = await http.exportScene(sceneId, request, {
        signal,
        onProgress: (loaded, total) =>
          show({ phase: 'busy', label: 'Downloading…', fraction: total > 0 ? loaded / total : undefined }),
      })
      download(file, fileName)
      show({ phase: 'done', fileName, bytes: file.size, notes, importable })
    } catch (error) {
      show({
        phase: 'failed',
        problem: messageOf(error),
        lacksModel: error instanceof ManyhandsError && error.code === 'lost-model',
      })
    }
  }

  function reset() {
    running.current?.abort()
    setState({ phase: 'idle' })
  }

  return { state, start, reset }
}

function download(file: Blob, fileName: string) {
  const href = URL.createObjectURL(file)
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
}
