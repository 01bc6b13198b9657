// An import into the scene's models alone, as of a kit.
import { type Imported, listOf, type Model } from '@manyhands/protocol'
import { assetHolding, matchModels, placeImport, setUnit } from '@manyhands/scene'
import type { UploadFile } from '@manyhands/sdk/internal'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { openPanel } from '../../kernel/panels.ts'
import { offerChoice } from './choice.tsx'
import { reportImport } from './import-report.tsx'
import { complain, replaceModels, versionsOf } from './replacing.ts'
import { upload } from './upload.tsx'

export async function stockFiles(editor: Editor, files: readonly UploadFile[]) {
  const { http, sceneId, room } = editor
  const imported = await upload(files, (chosen, transfer) => http.importFiles(sceneId, chosen, transfer))
  if (!imported) return
  openPanel(editor, 'models')
  const { changed } = matchModels(room.scene, imported.models)
  if (changed.length === 0) return stock(editor, imported)

  async function replace(imported: Imported) {
    const assets = new Map(changed.map(({ current, next }) => [next, current.asset]))
    const models = imported.models.map((model) => ({ ...model, asset: assets.get(model) }))
    const keeping = placeImport({ ...imported, models }, { place: false })
    replaceModels(editor, await versionsOf(editor, changed), imported.notes, [keeping])
  }
  offerChoice(`The scene already has ${listOf(changed.map(({ current }) => current.name))}, from other files.`, [
    { label: 'Replace', detail: 'every copy', run: () => replace(imported).catch(complain) },
    { label: 'Keep both', detail: 'as two cards', run: () => stock(editor, imported) },
  ])
}

function stock(editor: Editor, imported: Imported) {
  const { scene } = editor.room
  if (!report(runEdit(editor, placeImport(imported, { place: false })))) return
  const files: Pick<Model, 'hash' | 'name'>[] = [...imported.models, ...Object.values(imported.scene?.assets ?? {})]
  const models = files.map((file) => {
    const asset = assetHolding(scene, file) ?? ''
    return { bounds: null, suggestedUnit: null, ...file, asset, unit: scene.value('assets', asset)?.unit }
  })
  reportImport(models, imported.notes, (unit, chosen) => {
    const commands = models.filter((model) => chosen.includes(model)).map(({ asset }) => setUnit(asset, unit))
    report(runEdit(editor, commands))
  })
}
