import { createHash } from 'node:crypto'
import { readFile, writeFile } from 'node:fs/promises'
import { type PlainScene, parseExact } from '@manyhands/protocol'
import type { Command } from 'commander'
import { StartupError } from '../base/startup-error.ts'
import { readSceneText, type SceneText, writeSceneText } from '../features/gltf/models/scene-text.ts'
import { printable } from './remote.ts'

const NOTHING = { name: '', entities: [], assets: {}, deletedModels: {} }

export function addMergeCommand(program: Command) {
  program
    .command('merge')
    .description('merge scene text, as a merge driver for git: write OURS, and exit 1 on a conflict')
    .argument('<base>', 'the version that both began from')
    .argument('<ours>', 'it is overwritten with the result, and keeps its side of each conflict')
    .argument('<theirs>', 'the version to bring in')
    .action(merge)
}

async function merge(basePath: string, oursPath: string, theirsPath: string) {
  const { mergeTexts } = await import('@manyhands/scene/branches')
  const [base, ours, theirs] = [await read(basePath), await read(oursPath), await read(theirsPath)]
  const { text, conflicts, notes } = mergeTexts({ base: plain(base), current: plain(ours), incoming: plain(theirs) })

  const assets = Object.entries(text.assets).map(([id, asset]) => {
    const written = [ours, theirs, base].flatMap(({ assets }) => assets[id] ?? [])
    const versions = written.filter((each) => hashOf(each) === asset.hash)
    const { file = '', hash } = versions.find(({ name }) => name === asset.name) ?? versions[0] ?? {}
    return [id, { ...asset, file, hash }]
  })
  await writeFile(oursPath, writeSceneText({ ...text, assets: Object.fromEntries(assets) }))

  for (const { subject, ids, current, incoming } of conflicts) {
    const where = ids[0] ? ` (${ids[0]})` : ''
    console.error(printable(`Conflict${where}: ${subject} Ours, which is kept: ${current}. Theirs: ${incoming}.`))
  }
  for (const note of notes) console.error(printable(note))
  if (conflicts.length + notes.length > 0) process.exitCode = 1
}

type Text = Pick<SceneText, keyof typeof NOTHING>

/** Git gives an empty base for a file that both sides added. */
async function read(path: string): Promise<Text> {
  try {
    const text = (await readFile(path, 'utf8')).trim()
    return text ? readSceneText(parseExact(text)) : NOTHING
  } catch (error) {
    throw new StartupError(`Cannot merge, and nothing was written. ${path}: ${(error as Error).message}`)
  }
}

/** A text that was typed may name a model by its file alone. */
const hashOf = ({ hash, file }: SceneText['assets'][string]) => hash ?? createHash('sha256').update(file).digest('hex')

function plain(text: Text): PlainScene {
  const assets = Object.entries(text.assets).map(([id, written]) => {
    const { file: _, ...asset } = written
    return [id, { ...asset, hash: hashOf(written) }]
  })
  return { ...text, assets: Object.fromEntries(assets) }
}
