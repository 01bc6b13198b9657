import { CloudAlert, CloudCheck, CloudOff, CloudUpload, Unplug } from 'lucide-react'
import type { Editor } from '../../kernel/editor.ts'
import { useWatch } from '../../kernel/use-editor.ts'
import { Tip } from '../../ui/tip.tsx'
import { whereEditsAre } from './safeguards.ts'
import './status.css'

function describeStatus(editor: Editor) {
  const { status, problem, hasUnsavedEdits } = editor.room
  if (status === 'closed') return { tone: 'bad', Icon: Unplug, text: 'Disconnected', detail: problem?.message ?? '' }
  if (status === 'offline') {
    const detail = `Trying to reconnect. Your edits ${whereEditsAre(editor)}. They are sent when the server is back.`
    return { tone: 'wary', Icon: CloudOff, text: hasUnsavedEdits ? 'Offline · edits waiting' : 'Offline', detail }
  }
  if (status === 'saved')
    return { tone: 'good', Icon: CloudCheck, text: 'Saved', detail: 'Every edit of yours is on the server’s disk.' }
  if (problem) return { tone: 'bad', Icon: CloudAlert, text: 'Not saved', detail: problem.message }
  return { tone: 'busy', Icon: CloudUpload, text: 'Saving', detail: 'The server has yet to confirm your latest edits.' }
}

export function SaveStatus() {
  const { tone, Icon, text, detail } = useWatch(['status', 'scene'], describeStatus)
  return (
    <Tip text={detail}>
      <output className="save-status row" aria-label="Save status" data-tone={tone}>
        <Icon />
        {text}
      </output>
    </Tip>
  )
}
