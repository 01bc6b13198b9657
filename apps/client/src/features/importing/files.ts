import { isLitter } from '@manyhands/protocol/uploads'
import type { UploadFile } from '@manyhands/sdk/internal'

/** Far more than an upload may have, since most of a project's files are not sent. */
const MOST_LISTED = 100_000

/** What the user chooses, or nothing. Any type may be chosen, because a model's side files are of any type. */
export function pickFiles(kind: 'files' | 'folder'): Promise<UploadFile[]> {
  const options = { type: 'file', multiple: true, webkitdirectory: kind === 'folder', hidden: true }
  // Safari forgets a picker that is not in the page.
  const picker = document.body.appendChild(Object.assign(document.createElement('input'), options))
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => {
      picker.remove()
      resolve(Array.from(picker.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })))
    }
    picker.click()
  })
}

/** The files of a drop, with all that is in its folders. Call it during the event: afterwards the drop is empty. */
export async function droppedFiles({ items }: DataTransfer): Promise<UploadFile[]> {
  const dropped = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  const files: UploadFile[] = []
  for (const { entry, file } of dropped) {
    if (entry && isFolder(entry)) await gather(entry, files)
    else if (file) files.push({ path: file.name, file })
  }
  return files
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory

async function gather(folder: FileSystemDirectoryEntry, files: UploadFile[]) {
  for await (const entry of entriesOf(folder)) {
    if (files.length >= MOST_LISTED) throw new Error(`It has more than ${MOST_LISTED.toLocaleString('en')} files.`)
    if (!isFolder(entry))
      files.push({ path: entry.fullPath.slice(1), file: await fileOf(entry as FileSystemFileEntry) })
    else if (!entry.name.startsWith('.') && !isLitter(entry.name)) await gather(entry, files)
  }
}

const fileOf = (entry: FileSystemFileEntry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))

/** A reader gives a hundred at a time. */
async function* entriesOf(folder: FileSystemDirectoryEntry) {
  const reader = folder.createReader()
  const read = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))
  for (let batch = await read(); batch.length > 0; batch = await read()) yield* batch
}
