import { LIMITS, ManyhandsError } from '@manyhands/protocol'

export type OnProgress = (loadedBytes: number, totalBytes: number) => void

export interface Transfer {
  /** Of an upload: once all is sent, the server is converting it. */
  onProgress?: OnProgress
  /** Stops the transfer, and the conversion on the server. */
  signal?: AbortSignal
}

export interface UploadFile {
  /** Relative to the others, such as `textures/wood.png`. */
  path: string
  file: Blob
}

interface Request {
  method: string
  headers: Record<string, string>
  body: Blob | FormData | string
  signal: AbortSignal | undefined
}

/** One file goes as it is, and several as a form. What the server would refuse is not sent at all. */
export function formOf(files: readonly UploadFile[]): { body: Blob | FormData; name: string } {
  if (files.length > LIMITS.uploadFiles || files.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.modelBytes) {
    const limit = `${LIMITS.modelBytes / 2 ** 20} MB in ${LIMITS.uploadFiles.toLocaleString('en')} files`
    throw new ManyhandsError('too-large', `An upload may have ${limit}.`)
  }
  const [first] = files
  if (!first) throw new ManyhandsError('bad-request', 'There are no files to import.')
  if (files.length === 1) return { body: inPieces(first.file), name: first.path }
  const form = new FormData()
  for (const { path, file } of files) form.append('file', inPieces(file), path)
  return { body: form, name: first.path }
}

const PIECE_BYTES = 256 * 1024

/** Node's `fetch` gives up 300 s after it last wrote, and writes each part of a Blob at once. Slices copy nothing. */
function inPieces(file: Blob) {
  const pieces = Array.from({ length: Math.ceil(file.size / PIECE_BYTES) }, (_, index) => index * PIECE_BYTES)
  return new Blob(pieces.map((start) => file.slice(start, start + PIECE_BYTES)))
}

/** The same answer, telling how much of it has been read. */
export function counted({ body, headers }: Response, onProgress?: OnProgress): Response {
  const total = Number(headers.get('content-length'))
  let loaded = 0
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      loaded += chunk.length
      onProgress?.(loaded, total)
      next.enqueue(chunk)
    },
  })
  return new Response(body?.pipeThrough(counter), { headers })
}

/** A browser's `fetch` says nothing of an upload's progress. Elsewhere there is only `fetch`, and no progress. */
export function sendWithProgress(url: string, request: Request, onProgress: OnProgress, fallback: typeof fetch) {
  if (typeof XMLHttpRequest === 'undefined') return fallback(url, request)
  const { method, headers, body, signal } = request
  const xhr = new XMLHttpRequest()
  const abort = () => xhr.abort()

  return new Promise<Response>((resolve, reject) => {
    signal?.throwIfAborted()
    signal?.addEventListener('abort', abort)
    xhr.open(method, url)
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value)
    xhr.upload.onprogress = ({ loaded, total }) => onProgress(loaded, total)
    xhr.onload = () => resolve(new Response(xhr.responseText || null, { status: xhr.status }))
    xhr.onerror = xhr.onabort = reject
    xhr.send(body)
  }).finally(() => signal?.removeEventListener('abort', abort))
}
