import { z } from 'zod'
import { useStore } from 'zustand'
import { storedState } from '../ui/stored-state.ts'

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

/** Gives the function that makes a field's `value` and `onChange` from a preference's name. */
export function usePreferenceFields() {
  const chosen = useStore(preferences)
  return <Name extends keyof Preferences>(name: Name) => ({
    value: chosen[name],
    onChange: (value: Preferences[Name]) => preferences.setState({ [name]: value }),
  })
}
