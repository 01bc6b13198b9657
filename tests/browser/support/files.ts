import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Pixel } from '@manyhands/gizmo-core'
import { test } from '@playwright/test'
import type { Designer } from './designer.ts'

/** Puts files in the test's own folder, and gives the path of each. */
export function onDisk(files: Record<string, Buffer | string>): Promise<string[]> {
  const write = async ([name, bytes]: [string, Buffer | string]) => {
    const path = test.info().outputPath(name)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, bytes)
    return path
  }
  return Promise.all(Object.entries(files).map(write))
}

/** As from the desktop. It is the only way to drop a folder. */
export async function dropFromDisk({ page }: Designer, paths: string[], [x, y]: Pixel) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: paths, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await session.send('Input.dispatchDragEvent', { type, x, y, data })
  }
}

/** Answers the file picker that `open` brings up. */
export async function pick({ page }: Designer, open: () => Promise<unknown>, paths: string | string[]) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()])
  await chooser.setFiles(paths)
}

/** Presses Download in the export dialog. */
export async function download(designer: Designer) {
  const [file] = await Promise.all([designer.page.waitForEvent('download'), designer.button('Download').click()])
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) }
}
