import type { Command } from '@manyhands/scene'
import type { LiveRoom } from '@manyhands/sdk/internal'
import type { Editor } from '../../kernel/editor.ts'
import { report, runEdit } from '../../kernel/edits.ts'
import type { Scrub } from './values.ts'

/** Each write stays in the document, so there is not one for every move of the pointer. */
const WRITE_EVERY_MS = 80

/** A drag of a colour or a setting: a run of edits that join into one undo step. `commandsFor` gives one per entity. */
export function liveEdit<Value>(editor: Editor, commandsFor: (value: Value) => Command[]): Scrub<Value> {
  const { room } = editor
  let step: { open: ReturnType<LiveRoom['history']['keepOpen']>; coversAll: boolean } | undefined
  let waiting: { value: Value } | undefined
  let timer: number | undefined

  function write() {
    if (!waiting) return
    const commands = commandsFor(waiting.value)
    waiting = undefined
    // An edit can join the open step only if the step already changes the same entities. So a step that left some out
    // is taken back and made again.
    if (step?.coversAll === false) takeBack()

    let changed = 0
    const stopCounting = room.on('change', ({ ids }) => {
      changed += ids.length
    })
    report(runEdit(editor, commands))
    stopCounting()
    if (changed > 0) step ??= { open: room.history.keepOpen(), coversAll: changed === commands.length }
  }

  function takeBack() {
    step?.open.retract()
    step = undefined
  }

  return {
    move(value) {
      waiting = { value }
      if (timer !== undefined) return
      timer = window.setInterval(write, WRITE_EVERY_MS)
      write()
    },
    commit() {
      clearInterval(timer)
      write()
      step?.open.close()
    },
    cancel() {
      clearInterval(timer)
      takeBack()
    },
  }
}
