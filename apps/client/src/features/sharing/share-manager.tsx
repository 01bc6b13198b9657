import { ALL_MEMBERS, type ListedMember, type Role } from '@manyhands/protocol'
import { useMutation, useQuery } from '@tanstack/react-query'
import { Users } from 'lucide-react'
import { useState } from 'react'
import { sceneUrl } from '../../kernel/address.ts'
import { knownParentOf } from '../../kernel/saved-tokens.ts'
import { queryClient, useList } from '../../kernel/server-queries.ts'
import { useEditor } from '../../kernel/use-editor.ts'
import { ListStatus } from '../../ui/list.tsx'
import { Problem } from '../../ui/problem.tsx'
import { RoleChoice } from './choices.tsx'
import { CopyField } from './copy-field.tsx'
import { ROLE_NAMES } from './grants.ts'
import { MemberLabel, MemberSearch } from './member-search.tsx'
import { Question } from './question.tsx'

type Choice = Role | 'none' | 'heir'

const { owner: _, ...ROLES_FOR_ALL } = ROLE_NAMES

/** Which members a scene is shared with. `me` is undefined for the admin. */
export function ShareManager({ me }: { me: string | undefined }) {
  const { http, sceneId } = useEditor()
  const [role, setRole] = useState<Role>('editor')
  const [asked, setAsked] = useState<{ member: ListedMember; choice: Choice }>()
  const { data: scene } = useQuery({
    queryKey: ['shares', 'scene'],
    queryFn: () => http.members.shares(sceneId, { limit: 1 }),
  })
  const list = useList(['shares', 'list'], async (page) => {
    const { shares, next } = await http.members.shares(sceneId, page)
    return { items: shares, next }
  })
  const { error, mutate: change } = useMutation({
    mutationFn({ id, choice }: { id: string; choice: Choice }) {
      if (choice === 'heir') return http.members.changeOwner(sceneId, id)
      return choice === 'none' ? http.members.unshare(sceneId, id) : http.members.share(sceneId, id, choice)
    },
    onMutate: () => setAsked(undefined),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['shares'] }),
  })
  const isBranch = knownParentOf(sceneId) !== undefined
  const mayHandOn = (me === undefined || me === scene?.owner?.id) && !isBranch
  const choices = { ...ROLE_NAMES, ...(mayHandOn && { heir: 'Hand the scene on…' }), none: 'Remove' }

  /** What ends links cannot be taken back, so that is asked first. */
  function choose(member: ListedMember, was: Role, choice: Choice) {
    if (choice === 'heir' || was === 'owner') setAsked({ member, choice })
    else change({ id: member.id, choice })
  }

  return (
    <>
      <MemberSearch
        http={http}
        except={[scene?.owner?.id, ...(list.items ?? []).map(({ member }) => member.id)]}
        action={({ id, name }) => (
          <button
            type="button"
            className="button"
            aria-label={`Add ${name}`}
            onClick={({ detail }) => detail < 2 && change({ id, choice: role })}
          >
            Add
          </button>
        )}
      >
        <RoleChoice label="Add as" role={role} onChange={setRole} />
      </MemberSearch>
      <Problem text={error?.message} />
      <h3 className="caption">Who has access</h3>
      {isBranch && <p className="muted">This is a branch, so its parent’s editors and owners have access too.</p>}
      <ul className="member-list" aria-label="Who has access">
        <li className="row">
          <span className="avatar more">
            <Users />
          </span>
          <span className="grow">All members</span>
          <RoleChoice<Choice>
            label="Access for all members"
            role={scene?.all ?? 'none'}
            choices={{ none: 'No access', ...ROLES_FOR_ALL }}
            onChange={(choice) => change({ id: ALL_MEMBERS, choice })}
          />
        </li>
        {scene?.owner && (
          <li className="row">
            <MemberLabel member={scene.owner} note={scene.owner.id === me ? 'You' : undefined} />
            <span className="muted">Owns the scene</span>
          </li>
        )}
        {list.items?.map(({ member, role: was }) => (
          <li key={member.id}>
            <div className="row">
              <MemberLabel member={member} note={member.id === me ? 'You' : undefined} />
              <RoleChoice<Choice>
                label={`Access for ${member.name}`}
                role={was}
                choices={choices}
                onChange={(choice) => choose(member, was, choice)}
              />
            </div>
            {asked?.member.id === member.id && (
              <Question
                text={
                  asked.choice === 'heir'
                    ? handOnQuestion(member, scene?.owner)
                    : `End the links that ${member.name} made as an owner?`
                }
                verb={asked.choice === 'heir' ? 'Hand on' : 'Change access'}
                onCancel={() => setAsked(undefined)}
                onConfirm={() => change({ id: member.id, choice: asked.choice })}
              />
            )}
          </li>
        ))}
      </ul>
      {list.items?.length !== 0 && <ListStatus {...list} />}
      <CopyField url={sceneUrl(sceneId)} label="Address" />
    </>
  )
}

function handOnQuestion(heir: ListedMember, owner: ListedMember | null | undefined) {
  const question = `Give this scene and its branches to ${heir.name}?`
  return owner ? `${question} ${owner.name} stays as an editor, and the links that they made end.` : question
}
