import { z } from 'zod'
import { storedState } from '../app/stored-state.ts'

const positive = z.number().positive()

/** How this person likes the editor, in every scene. */
export const preferences = storedState(
  'preferences',
  z.object({
    snaps: z.boolean().catch(false),
    snapTo: z.enum(['step', 'grid', 'surface', 'vertex']).catch('step'),
    alignsToNormal: z.boolean().catch(false),
    moveStep: positive.catch(0.5),
    rotateStepDeg: positive.catch(15),
    scaleStep: positive.catch(0.1),

    showsGizmo: z.boolean().catch(true),
    gizmoSizePx: positive.catch(90),
    gizmoOpacity: positive.max(1).catch(1),
    scaleSpeed: positive.catch(0.5),
    debugsGizmo: z.boolean().catch(false),

    hasDaylight: z.boolean().catch(true),
    rightButton: z.enum(['orbit', 'look']).catch('orbit'),
    middleButton: z.enum(['pan', 'orbit']).catch('pan'),
  }),
)

export type Preferences = ReturnType<typeof preferences.getState>
