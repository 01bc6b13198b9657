import { z } from 'zod'
import type { MapDefinition } from './definition.ts'

/**
 * For each merge or update that the scene has received, whether it stands. This is in the document so that it is saved
 * with the merge's edit, and so that a restore or a revert which takes back that edit moves the branch's base back too.
 */
export const merges: MapDefinition<boolean> = {
  owner: 'scene',
  noun: 'merge',
  value: z.boolean(),
  cleared: false,
  isIncidental: true,
  verb: () => undefined,
}
