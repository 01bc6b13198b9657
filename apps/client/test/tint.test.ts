import { Color, MeshBasicMaterial, MeshPhysicalMaterial, MeshStandardMaterial, Texture } from 'three'
import { expect, test } from 'vitest'
import { tintable } from '../src/render/batching/tint.ts'

test('materials that differ only in colour or name become one white one, and keep their own colours', () => {
  const map = new Texture()
  const [red, blue] = ['red', 'blue'].map(
    (color) => new MeshStandardMaterial({ color, name: color, map, roughness: 0.3 }),
  )

  expect(tintable(red).value).toBe(tintable(blue).value)
  expect(tintable(red).value).toMatchObject({ color: new Color(1, 1, 1), map, roughness: 0.3 })
  expect([red.color, blue.color]).toEqual([new Color('red'), new Color('blue')])
})

test('any other difference keeps them apart', () => {
  const materials = [
    new MeshBasicMaterial(),
    new MeshPhysicalMaterial(),
    new MeshPhysicalMaterial({ clearcoat: 1 }),
    ...[
      {},
      { roughness: 0.5 },
      { map: new Texture() },
      { map: new Texture() },
      { emissive: new Color(2, 2, 2) },
      { emissive: new Color(3, 3, 3) },
      { alphaTest: 0.5 },
      { vertexColors: true },
    ].map((settings) => new MeshStandardMaterial(settings)),
  ]

  expect(new Set(materials.map((material) => tintable(material).value)).size).toBe(materials.length)
})
