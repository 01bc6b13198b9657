import type { Asset, Model } from '@manyhands/protocol'
import { matchNodes, nameOfNode, replaceModel } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import { toast } from '../../ui/toasts.ts'
import { countOf } from '../../ui/wording.ts'
import { pickFiles } from '../importing/files.ts'
import { describeSize } from '../importing/units.ts'
import { upload } from '../importing/upload.tsx'
import { describe } from './descriptions.ts'

const MOST_NAMED = 8

/** Asks for a new version of a model, puts it in at every placement, and says what that changed. */
export async function replaceFromFiles(editor: Editor, asset: Asset & { id: string }) {
  const { http, sceneId, room } = editor
  const files = await pickFiles('files')
  const versions = await upload(files, async (chosen, transfer) => {
    const [current, next] = await Promise.all([
      describe(editor, asset),
      http.uploadModelFiles(sceneId, chosen, transfer),
    ])
    return { current, next, notes: next.notes }
  })
  if (!versions) return
  const { current, next, notes } = versions
  if (current.hash === next.hash) return void toast({ tone: 'info', text: `“${asset.name}” is that file already.` })

  const result = runEdit(editor, replaceModel({ ...current, asset: asset.id }, next))
  if (!report(result)) return
  const namesOf = (ids: string[] = []) => ids.map((id) => room.scene.value('names', id) ?? '')
  const changes = [
    ...listed('New parts', addedNodes(current, next).map(nameOfNode)),
    ...listed('Not in the new file, and moved to the trash', namesOf(result.trashed)),
    ...listed('Matched only by their order, so check them', namesOf(result.ambiguous)),
    ...changeOfSize(current, next),
  ]
  toast({
    tone: 'info',
    text: `Replaced “${asset.name}” in ${countOf(result.ids.length, 'place')}.`,
    details: [...(changes.length > 0 ? changes : ['It has the same parts and the same size.']), ...notes],
  })
}

function addedNodes(current: Model, next: Model) {
  const known = new Set(matchNodes(current, next).next.values())
  return next.nodes.filter((_, index) => !known.has(index))
}

function changeOfSize(...versions: [Model, Model]): string[] {
  const [was, is] = versions.map(({ bounds }) => (bounds ? describeSize(bounds) : 'empty'))
  return was === is ? [] : [`The file was ${was}, and is now ${is}.`]
}

function listed(heading: string, names: string[]): string[] {
  const distinct = [...new Set(names)].map((name) => (name ? `“${name}”` : 'unnamed ones'))
  const more = distinct.length > MOST_NAMED ? ` and ${distinct.length - MOST_NAMED} more` : ''
  return distinct.length > 0 ? [`${heading}: ${distinct.slice(0, MOST_NAMED).join(', ')}${more}.`] : []
}
