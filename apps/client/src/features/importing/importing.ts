import type { Vec3 } from '@manyhands/gizmo-core'
import { type EntityId, type Imported, listOf, type Model, type PlainScene } from '@manyhands/protocol'
import {
  type Again,
  assetOf,
  isAlive,
  type ModelMatch,
  matchModels,
  placeImport,
  placementsOf,
  presentOf,
} from '@manyhands/scene'
import type { UploadFile } from '@manyhands/sdk/internal'
import { FileUp, FolderUp } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { report, runEdit, sendEdits } from '../../kernel/edits.ts'
import { spotInView } from '../../kernel/spots.ts'
import { numbered } from '../../kernel/tree-edits.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { offerChoice } from './choice.tsx'
import { pickFiles } from './files.ts'
import { type Reported, reportImport } from './import-report.tsx'
import { takeKeptReport } from './kept-report.ts'
import { complain, replaceModels, versionsOf } from './replacing.ts'
import { showPlaced } from './resting.ts'
import { stockFiles } from './stocking.ts'
import { unitChooser } from './units.ts'
import { upload } from './upload.tsx'

export function installImporting(editor: Editor) {
  const picking = (kind: 'files' | 'folder') => ({
    isEnabled: () => canEdit(editor),
    run: async () => importFiles(editor, await pickFiles(kind), spotInView(editor)),
  })
  const stocking = (kind: 'files' | 'folder') => ({
    ...picking(kind),
    run: async () => stockFiles(editor, await pickFiles(kind)),
  })
  editor.commands.add(
    { id: 'import.files', title: 'Import files…', icon: FileUp, keys: ['Mod+I'], ...picking('files') },
    { id: 'import.folder', title: 'Import a folder…', icon: FolderUp, ...picking('folder') },
    { id: 'import.kit-files', title: 'Import files without placing…', icon: FileUp, ...stocking('files') },
    { id: 'import.kit-folder', title: 'Import a folder without placing…', icon: FolderUp, ...stocking('folder') },
  )

  editor.room.on('lost', ({ message }) =>
    toast({ tone: 'problem', text: message, action: { label: 'Import…', run: picking('files').run } }),
  )

  const kept = takeKeptReport(editor.sceneId)
  if (kept) reportPlaced(editor, kept.models, [...editor.room.scene.childrenOf(null)], kept.notes)
}

/** One undo step. Models stand on the spot, and a scene's entities go where they were. */
export async function importFiles(editor: Editor, files: readonly UploadFile[], spot: Vec3) {
  const { http, sceneId, room } = editor
  const imported = await upload(files, (chosen, transfer) => http.importFiles(sceneId, chosen, transfer))
  if (!imported) return
  const match = matchModels(room.scene, imported.models)
  if (imported.scene) importText(editor, imported, imported.scene)
  else if (match.changed.length > 0) offerToReplace(editor, imported, match, spot)
  else await place(editor, imported, { spot })
}

async function place(editor: Editor, imported: Imported, options: { spot?: Vec3; again?: Again }) {
  const placing = placeImport(imported, options)
  const result = runEdit(editor, imported.scene ? placing : numbered(placing))
  if (!report(result)) return
  await showPlaced(editor, result.ids)
  reportPlaced(editor, imported.models.filter(isPlaced), result.ids, imported.notes, options.spot)
}

const isPlaced = ({ isSpare }: Model) => !isSpare

function reportPlaced(editor: Editor, models: Reported[], roots: EntityId[], notes: string[], spot?: Vec3) {
  const known: Reported[] = models.map((model, at) => ({
    ...model,
    unit: assetOf(editor.room.scene, roots[at] ?? '')?.unit,
  }))
  reportImport(known, notes, unitChooser(editor, known, roots, spot))
}

function offerToReplace(editor: Editor, imported: Imported, match: ModelMatch, spot: Vec3) {
  const { changed } = match
  const names = listOf(changed.map(({ current }) => current.name))
  const isOne = changed.length === 1
  offerChoice(`The scene has ${isOne ? 'another version' : 'other versions'} of ${names}.`, [
    { label: 'Replace', detail: 'every copy', run: () => replace(editor, imported, match, spot).catch(complain) },
    { label: 'Keep both', detail: 'and place the new', run: () => place(editor, imported, { spot }) },
  ])
}

/** A folder that comes again brings its changes and what is new in it, and no second copy of the rest. */
async function replace(editor: Editor, imported: Imported, { changed, added, ambiguous }: ModelMatch, spot: Vec3) {
  const { room } = editor
  const versions = await versionsOf(editor, changed)
  // Whoever drops one model expects to see it.
  const isShown = (asset: string) => placementsOf(room.scene, asset).some((id) => isAlive(room.scene, id))
  const unseen = imported.models.length === 1 ? versions.filter(({ current }) => !isShown(current.asset)) : []
  const models = [...added, ...ambiguous, ...unseen.map(({ current, next }) => ({ ...next, asset: current.asset }))]
  replaceModels(editor, versions, imported.notes, [placeImport({ ...imported, models }, { spot })], async (roots) => {
    if (roots.length === 0) return
    await showPlaced(editor, roots)
    reportPlaced(editor, models.filter(isPlaced), roots, [], spot)
  })
}

function importText(editor: Editor, imported: Imported, text: PlainScene) {
  const present = presentOf(editor.room.scene, text).length
  if (present === 0) return void place(editor, imported, {})
  offerChoice(
    `The scene already has ${present === text.entities.length ? 'all' : present} of this text’s ${countOf(text.entities.length, 'entity', 'entities')}.`,
    [
      {
        label: 'Update the scene',
        detail: 'to be as the text says',
        run: () => update(editor, imported).catch(complain),
      },
      { label: 'Add a copy', detail: 'with new ids', run: () => place(editor, imported, { again: 'copy' }) },
    ],
  )
}

async function update(editor: Editor, imported: Imported) {
  await sendEdits(editor)
  await editor.room.review.createCheckpoint('Before an update from text', 'safety')
  if (!report(runEdit(editor, placeImport(imported, { again: 'update' })))) return
  const details = ['History has what changed, and a checkpoint from just before.', ...imported.notes]
  toast({ tone: 'info', text: 'Updated the scene.', details })
}
