// Who has which role in which scene. `openedBy` says in SQL what `readRoles` works out.
import { ALL_MEMBERS, atLeast, ROLES, type Role } from '@manyhands/protocol'
import type { SceneFilter } from '../storage/scene-catalog.ts'
import type { Database, Tables } from '../storage/tables.ts'
import type { Bearer } from './bearer.ts'

export type SceneRow = Pick<Tables['scenes'], 'id' | 'parent_id' | 'owner_id'>

/** As much of a bearer as decides a role. */
type Asker = Extract<Bearer, { kind: 'link' }> | { kind: 'admin' | 'member'; id: string }

/** So that someone who only looks at a scene does not see every experiment on it. */
const opensBranches = (role: Role) => atLeast(role, 'editor')

const reaches = (scene: SceneRow, givenIn: string, role: Role) =>
  givenIn === scene.id || (givenIn === scene.parent_id && opensBranches(role))

/** Reads the shares that bear on some scenes and some bearers at once. Gives the function that tells a role by them. */
export async function readRoles(db: Database, scenes: readonly SceneRow[], askers: readonly Asker[]) {
  const members = new Set(askers.flatMap(({ kind, id }) => (kind === 'member' ? id : [])))
  const sceneIds = new Set(scenes.flatMap(({ id, parent_id }) => (parent_id ? [id, parent_id] : id)))
  const shared = new Map<string, Role>()
  if (members.size > 0 && sceneIds.size > 0) {
    const rows = await db
      .selectFrom('shares')
      .select(['scene_id', 'member_id', 'role'])
      .where('scene_id', 'in', [...sceneIds])
      .where('member_id', 'in', [ALL_MEMBERS, ...members])
      .execute()
    for (const { scene_id, member_id, role } of rows) shared.set(`${scene_id} ${member_id}`, role)
  }

  return (scene: SceneRow, asker: Asker): Role | undefined => {
    if (asker.kind === 'link') return reaches(scene, asker.scene, asker.role) ? asker.role : undefined
    if (asker.kind === 'admin' || asker.id === scene.owner_id) return 'owner'
    const isGiven = (role: Role, givenIn: string) =>
      reaches(scene, givenIn, role) && [asker.id, ALL_MEMBERS].some((to) => shared.get(`${givenIn} ${to}`) === role)
    return ROLES.findLast((role) => isGiven(role, scene.id) || isGiven(role, scene.parent_id ?? ''))
  }
}

export const roleIn = async (db: Database, scene: SceneRow, asker: Asker) =>
  (await readRoles(db, [scene], [asker]))(scene, asker)

/** The scenes in which a bearer has a role, or a better one. */
export function openedBy(bearer: Bearer, least: Role = 'viewer'): SceneFilter {
  if (bearer.kind === 'admin') return {}
  const roles = ROLES.filter((role) => atLeast(role, least))
  return {
    where(row) {
      if (bearer.kind === 'link') {
        const { scene, role } = bearer
        if (!roles.includes(role)) return row.or([])
        return row.or({ id: scene, ...(opensBranches(role) && { parent_id: scene }) })
      }
      const sharedAs = (some: Role[]) =>
        row
          .selectFrom('shares')
          .select('shares.scene_id')
          .where('member_id', 'in', [ALL_MEMBERS, bearer.id])
          .where('role', 'in', some)
      return row.or([
        row('owner_id', '=', bearer.id),
        row('id', 'in', sharedAs(roles)),
        row('parent_id', 'in', sharedAs(roles.filter(opensBranches))),
      ])
    },
  }
}
