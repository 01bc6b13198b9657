import type { EntityId } from '@manyhands/protocol'
import { entitySlot, hasComponent, SCENE_SLOT, typesAt } from '../components/read.ts'
import { ownComponentTypes, type TypeEntry } from '../components/types.ts'
import { hasCard } from '../library/cards.ts'
import { atOnce, type Sliced } from '../sliced.ts'
import { describe } from '../tree.ts'
import { type SceneView, subtrees } from '../walk.ts'
import { doubledAmong } from './doubled.ts'
import { type Problem, problem } from './problem.ts'
import { isHidden, valueProblems } from './values.ts'

/** The document cannot tell which files the server has lost, so `lostFiles` gives their hashes. */
export const findProblems = (scene: SceneView, lostFiles?: ReadonlySet<string>): Problem[] =>
  atOnce(findingProblems(scene, lostFiles))

/** The same, for a thread that has other work. If the scene changes meanwhile, ask again. */
export function* findingProblems(scene: SceneView, lostFiles: ReadonlySet<string> = new Set()): Sliced<Problem[]> {
  const isForGame = (id: EntityId) => !hasComponent(scene, id, 'editorOnly')
  const ids = subtrees(scene, scene.childrenOf(null).filter(isForGame), isForGame)
  const models = [...scene.ids('assets')].sort().map((id) => ({ map: 'assets', id }) as const)
  const ofValues = [SCENE_SLOT, ...models.filter((slot) => hasCard(scene, slot))].flatMap((slot) =>
    valueProblems(scene, slot),
  )
  const shown: EntityId[] = []
  const [byType, byModel] = [new Map<string, EntityId[]>(), new Map<string, EntityId[]>()]
  const file = (lists: Map<string, EntityId[]>, key: string, id: EntityId) =>
    lists.get(key)?.push(id) ?? lists.set(key, [id])

  for (const [at, id] of ids.entries()) {
    if (at % 256 === 255) yield
    const content = scene.value('contents', id)
    if (!isHidden(scene, id)) shown.push(id)
    if (content?.kind === 'model') file(byModel, content.asset, id)
    else if (!scene.value('components', id)) continue
    for (const type of typesAt(scene, entitySlot(id))) file(byType, type, id)
    ofValues.push(...valueProblems(scene, entitySlot(id)))
  }

  return [
    ...ownComponentTypes(scene).flatMap((type) => countProblem(scene, type, byType.get(type.id)) ?? []),
    ...[...byModel].flatMap(([asset, roots]) => modelProblem(scene, asset, roots, lostFiles) ?? []),
    ...ofValues,
    ...(yield* doubledAmong(scene, shown)),
  ]
}

/** What is hidden is left out of exports, and so does not count. */
function countProblem(scene: SceneView, { id, name, atLeast = 0, atMost }: TypeEntry, all: EntityId[] = []) {
  const shown = all.filter((each) => !isHidden(scene, each))
  const count = shown.length + Number(typesAt(scene, SCENE_SLOT).includes(id))
  const has = `The scene has ${count || 'no'} “${name}”`
  const exactly = atLeast === atMost && 'exactly'
  if (atMost !== undefined && count > atMost) {
    return problem('too-many', [id], shown, `${has}, and may have ${exactly || 'at most'} ${atMost}.`)
  }
  if (count >= atLeast) return undefined
  const aside = all.length > shown.length ? ' What is hidden does not count.' : ''
  return problem('too-few', [id], all, `${has}, and needs ${exactly || 'at least'} ${atLeast}.${aside}`)
}

function modelProblem(scene: SceneView, id: string, roots: EntityId[], lostFiles: ReadonlySet<string>) {
  const asset = scene.value('assets', id)
  if (asset && !lostFiles.has(asset.hash)) return undefined
  const message = asset
    ? `The file of the model “${asset.name}” is missing or damaged. Import it again.`
    : `${describe(scene, roots[0] ?? '', 'An unnamed entity')} is a placement of a model that the scene does not have.`
  return problem('missing-model', [id], roots, message)
}
