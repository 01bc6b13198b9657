// A new scene is made on the home page, and its report is read in the editor.
import { importedSceneBody } from '@manyhands/protocol'
import type { z } from 'zod'

const keyOf = (sceneId: string) => `manyhands/import-report/${sceneId}`

/** Says whether the browser had room for it. */
export function keepReport(report: z.infer<typeof importedSceneBody>): boolean {
  try {
    sessionStorage.setItem(keyOf(report.id), JSON.stringify(report))
    return true
  } catch {
    return false
  }
}

export function takeKeptReport(sceneId: string) {
  try {
    const kept = sessionStorage.getItem(keyOf(sceneId))
    sessionStorage.removeItem(keyOf(sceneId))
    return kept === null ? undefined : importedSceneBody.parse(JSON.parse(kept))
  } catch {
    return undefined
  }
}
