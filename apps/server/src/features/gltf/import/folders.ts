// What the folders of an upload say of its models.
import { LIMITS } from '@manyhands/protocol'

/** Kits sort their files by format too, which says nothing of a model. */
const SAYS_NOTHING = /^((gltf|glb)([ _-]?(format|files?|binary|embedded))?|models?|assets?|exports?)$/i

/** The folder that all the files are in, if there is one. */
export function topFolderOf(files: readonly { path: string }[]): string | undefined {
  const tops = new Set(files.map(({ path }) => (path.includes('/') ? path.slice(0, path.indexOf('/')) : undefined)))
  return tops.size === 1 ? [...tops][0] : undefined
}

/** `Walls/Ruined`, for `Kit/Walls/Ruined/arch.glb`, and for `Kit/gltf/Walls/Ruined/arch/arch.gltf`. */
export function categoryOf(path: string, name: string, top: string | undefined): string | undefined {
  const folders = path
    .normalize('NFC')
    .split('/')
    .slice(top === undefined ? 0 : 1, -1)
  if (/\.gltf$/i.test(path) && folders.at(-1)?.toLowerCase() === name.toLowerCase()) folders.pop()
  const category = folders.filter((folder) => !SAYS_NOTHING.test(folder)).join('/')
  return [...category].slice(0, LIMITS.entityNameLength / 2).join('') || undefined
}
