// A program written against a release keeps working, so a name may be added here and never taken away.
import * as gizmo from '@manyhands/gizmo-core'
import * as sdk from '@manyhands/sdk'
import { expect, test } from 'vitest'

const namesIn = (text) => text.trim().split(/\s+/).sort()

test('manyhands/sdk exports what is promised, and nothing by accident', () => {
  expect(Object.keys(sdk).sort()).toEqual(
    namesIn(`
      connect ManyhandsError UNITS readClipboard
      add update transform reparent remove bringBack duplicate paste group ungroup
      applyScale align distribute drop setProperty deleteProperty placeModel replaceModel`),
  )
})

test('manyhands/gizmo exports what is promised, and nothing by accident', () => {
  expect(Object.keys(gizmo).sort()).toEqual(
    namesIn('Gizmo HANDLES applyDelta buildLines buildSolid readoutOf screenToRay worldToScreen'),
  )
})
