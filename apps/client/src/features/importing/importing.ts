import type { Vec3 } from '@manyhands/gizmo-core'
import { placeImport, placeModel } from '@manyhands/scene'
import type { UploadFile } from '@manyhands/sdk/internal'
import { FileUp, FolderUp } from 'lucide-react'
import { shallow } from 'zustand/shallow'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { spotInView } from '../../kernel/spots.ts'
import { pickFiles } from './files.ts'
import { reportImport } from './import-report.tsx'
import { takeKeptReport } from './kept-report.ts'
import { restingAround, showPlaced } from './resting.ts'
import { readAs } from './units.ts'
import { upload } from './upload.tsx'

export function installImporting(editor: Editor) {
  const picking = (kind: 'files' | 'folder') => ({
    isEnabled: () => canEdit(editor),
    run: async () => importFiles(editor, await pickFiles(kind), spotInView(editor)),
  })
  editor.commands.add(
    { id: 'import.files', title: 'Import files…', icon: FileUp, keys: ['Mod+I'], ...picking('files') },
    { id: 'import.folder', title: 'Import a folder…', icon: FolderUp, ...picking('folder') },
  )

  const kept = takeKeptReport(editor.sceneId)
  const roots = [...editor.room.scene.childrenOf(null)]
  if (kept) reportImport(kept, (unit) => readAs(editor, roots, unit, [0, 0, 0]))
}

/** One undo step. Models stand on the spot, and a scene's entities go where they were. */
export async function importFiles(editor: Editor, files: readonly UploadFile[], spot: Vec3) {
  const { http, sceneId, room } = editor
  const imported = await upload(files, (chosen, transfer) => http.importFiles(sceneId, chosen, transfer))
  if (!imported) return
  const { scene, models } = imported
  const poses = restingAround(spot, models)
  const result = runEdit(
    editor,
    scene ? placeImport(imported) : models.map((model, at) => placeModel(model, poses[at])),
  )
  if (!report(result)) return
  await showPlaced(editor, result.ids)
  const isUnmoved = () => result.ids.every((id, at) => shallow(room.scene.get(id)?.position, poses[at]?.position))
  reportImport(imported, (unit) => readAs(editor, result.ids, unit, isUnmoved() ? spot : undefined))
}
