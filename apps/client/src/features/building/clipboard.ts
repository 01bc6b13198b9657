import type { EntityId } from '@manyhands/protocol'
import { type Clipboard, copy as copyEntities, paste, readClipboard, remove } from '@manyhands/scene'
import { ClipboardPaste, Copy, Scissors } from 'lucide-react'
import { Vector3 } from 'three'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { canEditSelection, report, runEdit } from '../../kernel/edits.ts'
import { isInView, reveal } from '../../kernel/framing.ts'
import { movableRoots } from '../../kernel/pins.ts'
import { restructure } from '../../kernel/restructure.tsx'
import { tokensFor } from '../../kernel/saved-tokens.ts'
import { enteredContainer, select, selectedRoots } from '../../kernel/selection.ts'
import { freed, freeParent } from '../../kernel/tree-edits.ts'
import { worldBounds } from '../../render/world/bounds.ts'
import { chordOf, describeKeys, isModalOpen } from '../../ui/keys.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'

/** Over plain HTTP there is no clipboard API, so all goes through the browser's own copy and paste events. */
export function installClipboard(editor: Editor) {
  const { commands, state, tools, world } = editor
  /** A page may read the clipboard only when the keys are pressed, so a menu pastes this. */
  let lastCopied: string | undefined

  function copy(ids: EntityId[]): boolean {
    const copied = copyEntities(world.scene, ids, editor.sceneId)
    if (!report(copied)) return false
    lastCopied = copied.text
    writeClipboard(copied.text)
    return true
  }

  commands.add(
    {
      id: 'edit.cut',
      title: 'Cut',
      icon: Scissors,
      keys: ['Mod+X'],
      isEnabled: () => canEditSelection(editor),
      run() {
        const ids = movableRoots(editor)
        if (ids.length > 0 && copy(ids))
          report(
            runEdit(
              editor,
              ids.map((id) => remove(id)),
            ),
          )
      },
    },
    {
      id: 'edit.copy',
      title: 'Copy',
      icon: Copy,
      keys: ['Mod+C'],
      isEnabled: () => state.getState().selection.size > 0,
      run: () => copy(selectedRoots(editor)),
    },
    {
      id: 'edit.paste',
      title: 'Paste',
      icon: ClipboardPaste,
      keys: ['Mod+V'],
      isEnabled: () => canEdit(editor),
      run() {
        if (lastCopied) pasteText(editor, lastCopied)
        else toast({ tone: 'info', text: `Press ${describeKeys('Mod+V')} to paste what was copied in another tab.` })
      },
    },
  )

  // Keep Ctrl+V from the commands, which would cancel the key and with it the browser's paste event. The same goes for
  // Ctrl+C while text is selected.
  document.addEventListener('keydown', (event) => {
    const chord = chordOf(event)
    if (chord === 'Mod+V' || (chord === 'Mod+C' && isCopyingText())) event.stopPropagation()
  })

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain')
    const isForField = document.activeElement?.closest('input, textarea, [contenteditable], [role$="dialog"]')
    if (!text || isForField || isModalOpen() || !canEdit(editor) || !tools.isIdle) return
    event.preventDefault()
    pasteText(editor, text)
  })
}

/** Text stays selected when the user moves on to the viewport or the tree, and so does that of a field that was left. */
function isCopyingText() {
  const selection = getSelection()
  const hasMovedOn = document.activeElement?.closest('canvas, [role="tree"]')
  return selection !== null && !selection.isCollapsed && String(selection) !== '' && !hasMovedOn
}

function writeClipboard(text: string) {
  const write = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  // Safari copies only when some text is selected, unless it is told beforehand that the page has something.
  const allow = (event: Event) => event.preventDefault()
  const done = new AbortController()
  addEventListener('beforecopy', allow, { signal: done.signal })
  addEventListener('copy', write, { signal: done.signal })
  document.execCommand('copy')
  done.abort()
}

async function pasteText(editor: Editor, text: string) {
  const read = readClipboard(text)
  if (!read.ok) return void report(read)
  if (read.clipboard.scene !== editor.sceneId && !(await borrowModels(editor, read.clipboard))) return

  const parent = freeParent(editor.room.scene, enteredContainer(editor))
  restructure(editor, freed(paste(text, { parent })), (ids) => {
    select(editor, ids)
    if (!isInView(editor, worldBounds(editor.world, ids).getCenter(new Vector3()))) reveal(editor, ids)
  })
}

/** Lets this scene read another's model files, by whichever remembered link still opens that one. */
async function borrowModels(
  { http, sceneId }: Editor,
  { scene: from, models, markers = {} }: Clipboard,
): Promise<boolean> {
  const hashes = [...new Set([...models, ...Object.values(markers)].map(({ hash }) => hash))]
  if (hashes.length === 0) return true
  let reason: unknown
  for (const token of [...tokensFor(from), undefined]) {
    try {
      await http.borrowAssets(sceneId, { from, hashes, token })
      return true
    } catch (error) {
      reason ??= error
    }
  }
  const text = 'Nothing was pasted, because its models could not be read from the scene that they were copied in.'
  toast({ tone: 'problem', text, details: [messageOf(reason)] })
  return false
}
