import { holderSchema, PERSON_COLORS } from '@manyhands/protocol'
import { z } from 'zod'
import { storedState } from '../../ui/stored-state.ts'

const ADJECTIVES =
  'Amber Brisk Cobalt Coral Dapper Eager Gentle Hazel Indigo Jade Lucky Mellow Nimble Quiet Russet Sunny'
const ANIMALS = 'Badger Crane Falcon Gecko Heron Ibex Koala Lemur Lynx Marten Newt Otter Panda Puffin Tapir Wren'

const anyOf = (choices: readonly string[]) => choices[Math.floor(Math.random() * choices.length)] ?? ''

/** What others see me as in every scene, unless I am a member. Nobody is asked for a name before they can start. */
export const identity = storedState(
  'identity',
  z.object({
    name: holderSchema.shape.name.catch(() => `${anyOf(ADJECTIVES.split(' '))} ${anyOf(ANIMALS.split(' '))}`),
    color: holderSchema.shape.color.catch(() => anyOf(PERSON_COLORS)),
  }),
)
