import {
  type Camera,
  DoubleSide,
  Group,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  ShadowMaterial,
  Vector2,
  Vector3,
} from 'three'
import { renderOrigin } from '../render-origin.ts'

/** How far the grid reaches, in camera distances. */
const REACH = 3.5

const [X, Y, Z] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)]
const [RED, GREEN, BLUE] = [new Vector3(1, 0.33, 0.4), new Vector3(0.5, 0.82, 0.25), new Vector3(0.27, 0.58, 1)]
const FLOOR = { normal: Y, across: X, along: Z, acrossColor: RED, alongColor: BLUE }
/** From the front or the side the floor is only a line, so the grid stands up behind the scene. */
const BACKDROPS = [
  { normal: Z, across: X, along: Y, acrossColor: RED, alongColor: GREEN },
  { normal: X, across: Z, along: Y, acrossColor: BLUE, alongColor: GREEN },
]

const vertexShader = /* glsl */ `
  uniform vec3 across, along;
  uniform vec2 centre;
  // From a crossing of the coarse lines near the centre, so that it is small wherever that is.
  varying vec2 vGround;
  void main() {
    vec3 offset = mat3(modelMatrix) * position;
    vGround = centre + vec2(dot(offset, across), dot(offset, along));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`

const fragmentShader = /* glsl */ `
  uniform vec2 centre, worldOrigin;
  uniform vec3 acrossColor, alongColor;
  uniform float reach, cell, fineness;
  varying vec2 vGround;

  // Lines a pixel wide, which fade before they are dense enough to shimmer.
  float lines(float spacing, vec2 pixel) {
    vec2 away = abs(fract(vGround / spacing - 0.5) - 0.5) * spacing / pixel;
    vec2 cover = (1.0 - min(away, 1.0)) * smoothstep(2.0, 10.0, spacing / pixel);
    return max(cover.x, cover.y);
  }

  void main() {
    vec2 pixel = fwidth(vGround);
    float grid = max(lines(cell, pixel) * 0.09 * fineness, lines(cell * 10.0, pixel) * mix(0.09, 0.18, fineness));
    vec2 axes = 1.0 - min(abs(vGround - worldOrigin) / pixel / 1.2, 1.0);
    vec4 color = vec4(0.75, 0.8, 0.92, grid);
    color = mix(color, vec4(acrossColor, 0.42), axes.y);
    color = mix(color, vec4(alongColor, 0.42), axes.x);
    gl_FragColor = vec4(color.rgb, color.a * (1.0 - smoothstep(0.15, 1.0, distance(vGround, centre) / reach)));
  }`

/** The plane at height 0: an endless grid, which also catches shadows. */
export class Ground extends Group {
  readonly #shadows: Mesh
  readonly #uniforms = {
    centre: { value: new Vector2() },
    worldOrigin: { value: new Vector2() },
    reach: { value: 1 },
    cell: { value: 1 },
    fineness: { value: 1 },
    across: { value: X },
    along: { value: Z },
    acrossColor: { value: RED },
    alongColor: { value: BLUE },
  }

  constructor() {
    super()
    const square = new PlaneGeometry(2, 2, 8, 8).rotateX(-Math.PI / 2)
    // It is pushed back in depth, so that a floor at the same height covers it cleanly.
    const behind = {
      transparent: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: 2,
      polygonOffsetUnits: 8,
    }
    this.#shadows = new Mesh(square, new ShadowMaterial({ ...behind, opacity: 0.3 }))
    const uniforms = this.#uniforms
    const lines = new ShaderMaterial({
      ...behind,
      vertexShader,
      fragmentShader,
      uniforms,
      side: DoubleSide,
      forceSinglePass: true,
    })
    this.#shadows.receiveShadow = true
    this.renderOrder = -1
    this.add(this.#shadows, new Mesh(square, lines))
  }

  /** Cells are a metre across at working distances, and grow tenfold as the camera draws back. */
  follow(target: Vector3, distance: number, orthographic?: Camera) {
    const direction = orthographic?.getWorldDirection(new Vector3())
    const backdrop = direction && BACKDROPS.find(({ normal }) => Math.abs(normal.dot(direction)) > 0.999)
    const plane = backdrop ?? FLOOR
    for (const name of ['across', 'along', 'acrossColor', 'alongColor'] as const)
      this.#uniforms[name].value = plane[name]

    const reach = (distance + Math.abs(target.y)) * REACH + 10
    const level = Math.max(0, Math.log10(distance / 12))
    const cell = 10 ** Math.floor(level)
    this.#uniforms.reach.value = reach
    this.#uniforms.cell.value = cell
    this.#uniforms.fineness.value = 1 - (level % 1) ** 2
    if (backdrop) this.position.copy(target).addScaledVector(direction, Math.max(distance * 10, 200))
    else this.position.set(target.x, 0, target.z)
    const centre = new Vector2(this.position.dot(plane.across), this.position.dot(plane.along))
    const crossing = centre
      .clone()
      .divideScalar(cell * 10)
      .round()
      .multiplyScalar(cell * 10)
    this.#uniforms.centre.value.subVectors(centre, crossing)
    this.#uniforms.worldOrigin.value.copy(crossing).negate()
    this.position.sub(renderOrigin)
    this.quaternion.setFromUnitVectors(Y, plane.normal)
    this.#shadows.visible = !backdrop
    this.scale.setScalar(reach)
    this.updateMatrixWorld()
  }
}
