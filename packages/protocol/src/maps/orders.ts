import { z } from 'zod'
import type { MapDefinition } from './definition.ts'

/** Each entity's place among its siblings, as a fractional index. A list of entities has it in its sequence. */
export const orders: MapDefinition<string> = {
  owner: 'entity',
  noun: 'place in the list',
  value: z.string().regex(/^[0-9A-Za-z]{0,1024}$/, 'must be a fractional index'),
  cleared: '',
  isIncidental: true,
  verb: () => 'reordered',
}
