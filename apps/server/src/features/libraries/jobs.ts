import { offeredBy } from '@manyhands/scene'
import { type SceneCopy, sceneThen } from '../../rooms/elsewhere/scene-copy.ts'

export const JOBS = { offered: ({ copy }: { copy: SceneCopy }) => offeredBy(sceneThen(copy)) }
