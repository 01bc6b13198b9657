import { LIGHT_TYPES, type LightContent } from '@manyhands/protocol'
import { fullLight } from '@manyhands/scene'
import { DirectionalLight, Group, MathUtils, type Matrix4, PointLight, SpotLight } from 'three'
import { relativeTo, renderOrigin } from '../render-origin.ts'
import { type LightOrCamera, rigidMatrixOf } from './lights-and-cameras.ts'

type ThreeLight = PointLight | SpotLight | DirectionalLight

/** Each light adds to the cost of every pixel, so their number is capped. */
const MOST = { point: 8, spot: 6, directional: 2 }
const CLASSES = { point: PointLight, spot: SpotLight, directional: DirectionalLight }

/** The first few lights of each type. */
export const shiningOf = (lightsAndCameras: readonly LightOrCamera[]) =>
  LIGHT_TYPES.flatMap((type) =>
    lightsAndCameras.filter(({ content }) => content.kind === 'light' && content.type === type).slice(0, MOST[type]),
  )

/** The three.js lights for the light entities that shine. */
export class SceneLights extends Group {
  readonly #threeLights: Record<LightContent['type'], ThreeLight[]> = { point: [], spot: [], directional: [] }

  /** Every intensity is multiplied by the exposure. */
  show(shining: readonly LightOrCamera[], exposure: number) {
    for (const type of LIGHT_TYPES) {
      const threeLights = this.#threeLights[type]
      let count = 0
      for (const lightOrCamera of shining) {
        const { content } = lightOrCamera
        if (content.kind !== 'light' || content.type !== type) continue
        const threeLight = threeLights[count] ?? this.#addLight(type)
        threeLights[count++] = threeLight
        applySettings(threeLight, content, relativeTo(renderOrigin, rigidMatrixOf(lightOrCamera)))
        threeLight.intensity *= exposure
      }
      for (const spare of threeLights.splice(count)) spare.removeFromParent().dispose()
    }
    this.updateMatrixWorld(true)
  }

  #addLight(type: LightContent['type']): ThreeLight {
    const threeLight = new CLASSES[type]()
    threeLight.matrixAutoUpdate = false
    if (!(threeLight instanceof PointLight)) threeLight.add(threeLight.target.translateZ(-1))
    this.add(threeLight)
    return threeLight
  }
}

function applySettings(threeLight: ThreeLight, light: LightContent, matrix: Matrix4) {
  const { color, intensity, range, angleDeg, softness } = fullLight(light)
  threeLight.matrix.copy(matrix)
  threeLight.color.set(color)
  threeLight.intensity = intensity
  if (!(threeLight instanceof DirectionalLight)) threeLight.distance = range
  if (threeLight instanceof SpotLight)
    Object.assign(threeLight, { angle: MathUtils.degToRad(angleDeg), penumbra: softness })
}
