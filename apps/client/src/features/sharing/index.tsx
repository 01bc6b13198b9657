import { useQuery } from '@tanstack/react-query'
import { Link, LogOut } from 'lucide-react'
import { useMemo } from 'react'
import { sceneUrl, withToken } from '../../kernel/address.ts'
import type { Editor } from '../../kernel/editor.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { CopyField } from './copy-field.tsx'
import { askToForget } from './forget-browser.tsx'
import { GrantManager } from './grant-manager.tsx'
import { describeTerms, linksOf } from './grants.ts'
import { OwnLink } from './own-link.tsx'

export function activate({ overlays, commands }: Editor) {
  overlays.add({ slot: 'top-actions', order: 10, component: ShareButton })
  commands.add({ id: 'scene.forget-browser', title: 'Forget this browser…', icon: LogOut, run: askToForget })
}

function ShareButton() {
  const { name, isOwner, isClosed } = useWatch(['status'], ({ room }) => ({
    name: room.name,
    isOwner: room.role === 'owner',
    isClosed: room.status === 'closed',
  }))
  const description = isOwner
    ? 'Anyone with a link can come in, with no account. Revoking a link puts out everyone who came by it.'
    : 'Only an owner can make links. You can pass on the one that you came by, or keep it to come back with.'
  const trigger = (
    <button type="button" className="button primary" disabled={isClosed}>
      <Link />
      Share
    </button>
  )
  return (
    <Dialog title={`Share “${name}”`} description={description} trigger={trigger}>
      <Links />
    </Dialog>
  )
}

function Links() {
  const { http, room, sceneId, token } = useEditor()
  const { data: access } = useQuery({ queryKey: ['access'], queryFn: http.access })
  const links = useMemo(() => linksOf(http, sceneId), [http, sceneId])
  const own = access?.kind === 'admin' ? undefined : access
  const url = withToken(sceneUrl(sceneId), token)
  if (room.role === 'owner') {
    return (
      <>
        <GrantManager grants={links} own={own} />
        <OwnLink url={url} kind={access?.kind} />
      </>
    )
  }
  return (
    <div className="issued stack">
      <b>{describeTerms({ role: room.role, history: room.seesHistory, expiresAt: own?.expiresAt ?? null })}</b>
      <CopyField url={url} />
    </div>
  )
}
