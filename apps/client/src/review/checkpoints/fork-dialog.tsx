import { type Checkpoint, LIMITS } from '@manyhands/protocol'
import { HttpClient } from '@manyhands/sdk/internal'
import { useState } from 'react'
import { HOME_URL, sceneUrl } from '../../app/address.ts'
import { tokenToMakeScenes } from '../../app/keyring.ts'
import { useEditor } from '../../editor/use-editor.ts'
import { toast } from '../../ui/toasts.ts'
import { FormDialog } from '../form-dialog.tsx'
import { nameOfCheckpoint, titleWithCheckpoint } from '../moments.ts'

import { NameField } from './name-field.tsx'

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
