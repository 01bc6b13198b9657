import { Color, DataTexture, EquirectangularReflectionMapping, LinearFilter, MathUtils } from 'three'

const [WIDTH, HEIGHT] = [64, 32]
const [BELOW, ABOVE] = [new Color('#4b4947'), new Color('#b4bdd0')]

function paint(): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4)
  for (let row = 0; row < HEIGHT; row++) {
    const { r, g, b } = BELOW.clone().lerp(ABOVE, MathUtils.smoothstep(row / HEIGHT, 0.4, 0.6))
    for (let column = 0; column < WIDTH; column++)
      pixels.set([r * 255, g * 255, b * 255, 255], (row * WIDTH + column) * 4)
  }
  return pixels
}

/** Something for metal to reflect, without which it is black. */
export const SKY = Object.assign(new DataTexture(paint(), WIDTH, HEIGHT), {
  mapping: EquirectangularReflectionMapping,
  magFilter: LinearFilter,
  needsUpdate: true,
})
