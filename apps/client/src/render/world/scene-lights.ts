import { CONTENT_DEFAULTS, LIGHT_TYPES, type LightContent } from '@manyhands/protocol'
import { DirectionalLight, Group, MathUtils, type Matrix4, PointLight, SpotLight } from 'three'
import { type LightOrCamera, rigidMatrixOf } from './lights-and-cameras.ts'

type ThreeLight = PointLight | SpotLight | DirectionalLight

/** Each light adds to the cost of every pixel, so their number is capped. */
const MOST = { point: 8, spot: 6, directional: 2 }
const CLASSES = { point: PointLight, spot: SpotLight, directional: DirectionalLight }

export const settingsOf = (light: LightContent) => ({
  ...CONTENT_DEFAULTS.light,
  intensity: CONTENT_DEFAULTS.intensity[light.type],
  ...light,
})

/** The three.js lights for the first few light entities of each type. */
export class SceneLights extends Group {
  readonly #threeLights: Record<LightContent['type'], ThreeLight[]> = { point: [], spot: [], directional: [] }

  show(lightsAndCameras: readonly LightOrCamera[]) {
    for (const type of LIGHT_TYPES) {
      const threeLights = this.#threeLights[type]
      let count = 0
      for (const lightOrCamera of lightsAndCameras) {
        const { content } = lightOrCamera
        if (content.kind !== 'light' || content.type !== type || count === MOST[type]) continue
        const threeLight = threeLights[count] ?? this.#addLight(type)
        threeLights[count++] = threeLight
        applySettings(threeLight, content, rigidMatrixOf(lightOrCamera))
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
  const { color, intensity, range, angleDeg, softness } = settingsOf(light)
  threeLight.matrix.copy(matrix)
  threeLight.color.set(color)
  threeLight.intensity = intensity
  if (!(threeLight instanceof DirectionalLight)) threeLight.distance = range
  if (threeLight instanceof SpotLight)
    Object.assign(threeLight, { angle: MathUtils.degToRad(angleDeg), penumbra: softness })
}
