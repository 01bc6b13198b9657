// A program written against a release keeps working, so a name may be added here and never taken away.
import { readdirSync, readFileSync } from 'node:fs'
import * as gizmo from '@manyhands/gizmo-core'
import * as sdk from '@manyhands/sdk'
import { expect, test } from 'vitest'

const namesIn = (text) => text.trim().split(/\s+/).sort()

test('manyhands/sdk exports what is promised, and nothing that the docs do not name', () => {
  const promised = namesIn(`
    connect ManyhandsError UNITS readClipboard
    add update transform reparent remove bringBack duplicate paste group ungroup
    align distribute drop setProperty deleteProperty placeModel replaceModel`)
  const pages = readdirSync('docs').filter((name) => name.endsWith('.md'))
  const docs = pages.map((name) => readFileSync(`docs/${name}`, 'utf8')).join('')

  expect(Object.keys(sdk)).toEqual(expect.arrayContaining(promised))
  expect(Object.keys(sdk).filter((name) => !new RegExp(`\`${name}\\b|\\b${name}[(.]`).test(docs))).toEqual([])
})

test('manyhands/gizmo exports what is promised, and nothing by accident', () => {
  expect(Object.keys(gizmo).sort()).toEqual(
    namesIn('Gizmo HANDLES applyDelta buildLines buildSolid readoutOf screenToRay worldToScreen'),
  )
})
