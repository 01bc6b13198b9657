import { listOf } from '@manyhands/protocol'
import { type Command, LockTable, partsWithData, plan, type Scene } from '@manyhands/scene'
import type { Editor } from '../../kernel/editor.ts'
import { FormDialog, showDialog } from '../../ui/form-dialog.tsx'

/** What data some commands would put in the trash along with parts of models, if any. */
export function dataDroppedBy(scene: Scene, commands: readonly Command[]): string | undefined {
  const planned = plan(scene, commands, new LockTable(scene).guard())
  const parts = partsWithData(scene, (planned.ok && planned.result.trashed) || [])
  if (parts.length === 0) return undefined
  const names = listOf(parts.map((id) => scene.value('names', id) ?? ''))
  const [these, have] = parts.length === 1 ? ['It', 'has'] : [`Those ${parts.length} parts`, 'have']
  return `Nothing in the new model matches ${names}. ${these} ${have} properties, components or references, and would go to the trash.`
}

/** Calls `proceed` at once if nothing of the kind is at stake, and otherwise only if the user agrees. */
export function askBeforeDropping(editor: Editor, commands: readonly Command[], verb: string, proceed: () => void) {
  const warning = dataDroppedBy(editor.room.scene, commands)
  if (!warning) return proceed()
  showDialog(
    <FormDialog
      title={`${verb}, and drop data?`}
      description={warning}
      verb={verb}
      size="small"
      isDestructive
      onSubmit={async () => proceed()}
    />,
  )
}
