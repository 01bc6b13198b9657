import { type Checkpoint, LIMITS } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { useState } from 'react'
import { HOME_URL, sceneUrl } from '../../kernel/address.ts'
import { sendEdits } from '../../kernel/edits.ts'
import { tokenToMakeScenes } from '../../kernel/saved-tokens.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { FormDialog } from '../../ui/form-dialog.tsx'
import { toast } from '../../ui/toasts.ts'
import { nameOfCheckpoint, titleWithCheckpoint } from './moments.ts'
import { announceRewind } from './revert-dialog.tsx'
import { historyState } from './state.ts'

export function SaveDialog() {
  const editor = useEditor()
  const [name, setName] = useState('')
  async function save() {
    await sendEdits(editor)
    await editor.room.review.createCheckpoint(name.trim())
    toast({ tone: 'info', text: `Saved the checkpoint “${name.trim()}”.` })
  }
  const description = 'Your edits are saved as you go. A checkpoint names this moment, so that you can come back to it.'
  return (
    <FormDialog
      title="Save a checkpoint"
      description={description}
      verb="Save"
      size="small"
      isReady={/\S/.test(name)}
      onSubmit={save}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}

export function RestoreDialog({ checkpoint }: { checkpoint: Checkpoint }) {
  const editor = useEditor()
  async function restore() {
    await sendEdits(editor)
    const outcome = await editor.room.review.restore(checkpoint.id)
    historyState.setState({ preview: 'off' })
    announceRewind(editor, `Restored “${nameOfCheckpoint(checkpoint)}”.`, outcome)
  }
  const description =
    'The whole scene goes back to how it was, for everyone. A checkpoint is made first, so you can take this back.'
  return (
    <FormDialog
      title={titleWithCheckpoint('Restore', checkpoint)}
      description={description}
      verb="Restore"
      onSubmit={restore}
    />
  )
}

export function ForkDialog({ checkpoint }: { checkpoint: Checkpoint }) {
  const { room, sceneId, token } = useEditor()
  const [name, setName] = useState(`${room.name}, ${nameOfCheckpoint(checkpoint)}`.slice(0, LIMITS.sceneNameLength))
  async function fork() {
    const maker = new HttpClient(HOME_URL, tokenToMakeScenes() ?? token)
    const { id } = await maker.duplicateScene(sceneId, { at: checkpoint.id, name: name.trim(), token })
    const action = { label: 'Open', run: () => location.assign(sceneUrl(id)) }
    toast({ tone: 'info', text: `Made the scene “${name.trim()}”.`, action })
  }
  const description = 'Makes a new scene of your own from this checkpoint. This scene stays as it is.'
  return (
    <FormDialog
      title={titleWithCheckpoint('Fork', checkpoint)}
      description={description}
      verb="Fork"
      isReady={/\S/.test(name)}
      onSubmit={fork}
    >
      <NameField value={name} onChange={setName} />
    </FormDialog>
  )
}

export function DeleteDialog({ checkpoint }: { checkpoint: Checkpoint }) {
  const { room } = useEditor()
  async function remove() {
    await room.review.deleteCheckpoint(checkpoint.id)
    historyState.setState({ checkpoint: undefined })
  }
  const description = 'The checkpoint goes for good, for everyone. The scene stays as it is.'
  return (
    <FormDialog
      title={titleWithCheckpoint('Delete', checkpoint)}
      description={description}
      verb="Delete"
      isDestructive
      onSubmit={remove}
    />
  )
}

export function NameField({ value, onChange }: { value: string; onChange(name: string): void }) {
  return (
    <label className="field">
      Name
      <input
        className="input"
        maxLength={LIMITS.sceneNameLength}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  )
}
