import { SESSION_PREFIX } from '@manyhands/protocol'
import { useQuery } from '@tanstack/react-query'
import { Link, LogOut } from 'lucide-react'
import { useMemo, useState } from 'react'
import { sceneUrl, withToken } from '../../kernel/address.ts'
import type { Editor } from '../../kernel/editor.ts'
import { kindOf } from '../../kernel/saved-tokens.ts'
import { useEditor, useWatch } from '../../kernel/use-editor.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { Segments } from '../../ui/segments.tsx'
import { useSignInOptions } from '../sign-in/sign-in-button.tsx'
import { CopyField } from './copy-field.tsx'
import { askToForget } from './forget-browser.tsx'
import { GrantManager } from './grant-manager.tsx'
import { describeTerms, linksOf, ROLE_NAMES } from './grants.ts'
import { OwnLink } from './own-link.tsx'
import { ShareManager } from './share-manager.tsx'

export function activate({ overlays, commands }: Editor) {
  overlays.add({ slot: 'top-actions', order: 10, component: ShareButton })
  commands.add({ id: 'scene.forget-browser', title: 'Forget this browser…', icon: LogOut, run: askToForget })
}

const VIEWS = { members: 'Members', links: 'Links' }

function ShareButton() {
  const { token } = useEditor()
  const { name, isOwner, isClosed } = useWatch(['status'], ({ room }) => ({
    name: room.name,
    isOwner: room.role === 'owner',
    isClosed: room.status === 'closed',
  }))
  // A member's token is not for passing on, so one that is not known to be a link is not shown as one.
  const cameByLink = kindOf(token) === 'link'
  const [chosen, choose] = useState<keyof typeof VIEWS>(token.startsWith(SESSION_PREFIX) ? 'members' : 'links')
  const isRequired = useSignInOptions().data?.isRequired
  const descriptions = {
    members: 'Members find the scene on their home page, and can see its history. The address opens it only for them.',
    links: `Anyone with a link can come in, ${isRequired ? 'once they have signed in' : 'with no account'}. Revoking a link puts out everyone who came by it.`,
    passOn: 'Only an owner can make links. You can pass on the one that you came by, or keep it to come back with.',
    address: 'Only an owner can share this scene. Its address opens it for the members that it is shared with.',
  }
  const view = isOwner ? chosen : cameByLink ? 'passOn' : 'address'
  const trigger = (
    <button type="button" className="button primary" disabled={isClosed}>
      <Link />
      Share
    </button>
  )
  return (
    <Dialog title={`Share “${name}”`} description={descriptions[view]} trigger={trigger}>
      {isOwner && !cameByLink && (
        <div className="row">
          <Segments choices={VIEWS} chosen={chosen} onChoose={choose} />
        </div>
      )}
      <Contents view={view} />
    </Dialog>
  )
}

function Contents({ view }: { view: keyof typeof VIEWS | 'passOn' | 'address' }) {
  const { http, room, sceneId, token } = useEditor()
  const { data: access } = useQuery({ queryKey: ['access'], queryFn: http.access })
  const links = useMemo(() => linksOf(http, sceneId), [http, sceneId])
  const own = access?.kind === 'admin' ? undefined : access
  // The links that a member makes outlive their session.
  const expiresAt = own && !(own.kind === 'member' && own.session) ? own.expiresAt : null
  const url = withToken(sceneUrl(sceneId), token)
  if (view === 'members') return access && <ShareManager me={own?.id} />
  if (view === 'links') {
    return (
      <>
        <GrantManager grants={links} own={own && { id: own.id, expiresAt }} />
        <OwnLink url={url} kind={access?.kind} />
      </>
    )
  }
  return (
    <div className="issued stack">
      <b>
        {view === 'passOn'
          ? describeTerms({ role: room.role, history: room.seesHistory, expiresAt })
          : ROLE_NAMES[room.role]}
      </b>
      {view === 'passOn' ? <CopyField url={url} /> : <CopyField url={sceneUrl(sceneId)} label="Address" />}
    </div>
  )
}
