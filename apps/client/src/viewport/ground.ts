import { DoubleSide, Group, Mesh, PlaneGeometry, ShaderMaterial, ShadowMaterial, Vector2, type Vector3 } from 'three'

/** How far the grid reaches, in camera distances. */
const REACH = 3.5

const vertexShader = /* glsl */ `
  varying vec2 vGround;
  void main() {
    vGround = (modelMatrix * vec4(position, 1.0)).xz;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`

const fragmentShader = /* glsl */ `
  uniform vec2 centre;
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
    vec2 axes = 1.0 - min(abs(vGround) / pixel / 1.2, 1.0);
    vec4 color = vec4(0.75, 0.8, 0.92, grid);
    color = mix(color, vec4(1.0, 0.33, 0.4, 0.55), axes.y);
    color = mix(color, vec4(0.27, 0.58, 1.0, 0.55), axes.x);
    gl_FragColor = vec4(color.rgb, color.a * (1.0 - smoothstep(0.15, 1.0, distance(vGround, centre) / reach)));
  }`

/** The plane at height 0: an endless grid, which also catches shadows. */
export class Ground extends Group {
  readonly #uniforms = {
    centre: { value: new Vector2() },
    reach: { value: 1 },
    cell: { value: 1 },
    fineness: { value: 1 },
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
    const shadows = new Mesh(square, new ShadowMaterial({ ...behind, opacity: 0.3 }))
    const uniforms = this.#uniforms
    const lines = new ShaderMaterial({
      ...behind,
      vertexShader,
      fragmentShader,
      uniforms,
      side: DoubleSide,
      forceSinglePass: true,
    })
    shadows.receiveShadow = true
    this.renderOrder = -1
    this.add(shadows, new Mesh(square, lines))
  }

  /** Cells are a metre across at working distances, and grow tenfold as the camera draws back. */
  follow(target: Vector3, distance: number) {
    const reach = (distance + Math.abs(target.y)) * REACH + 10
    const level = Math.max(0, Math.log10(distance / 12))
    this.#uniforms.centre.value.set(target.x, target.z)
    this.#uniforms.reach.value = reach
    this.#uniforms.cell.value = 10 ** Math.floor(level)
    this.#uniforms.fineness.value = 1 - (level % 1) ** 2
    this.position.set(target.x, 0, target.z)
    this.scale.setScalar(reach)
    this.updateMatrixWorld()
  }
}
