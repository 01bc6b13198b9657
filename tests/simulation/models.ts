// Three versions of a car's file, as the importer would describe them.
const node = (parent, ...names) => ({
  path: names.map((name) => [name, 0]),
  parent,
  position: [0, names.join('').length, 0],
  rotation: [0, 0, 0, 1],
  scale: [1, 1, 1],
  mesh: names.at(-1),
})

export const CARS = [
  [node(null, 'Body'), node(null, 'Aerial')],
  [node(null, 'Body'), node(null, 'Spoiler')],
  [node(null, 'Body'), node(0, 'Body', 'Door'), node(null, 'Aerial')],
].map((nodes, at) => ({
  hash: String(at).repeat(64),
  name: 'Car',
  nodes,
  bounds: null,
  suggestedUnit: null,
  credits: [],
  notes: [],
}))

export const describeFile = (hash) => CARS.find((car) => car.hash === hash)

/** The current file of a placed model. */
export function fileOf(scene, root) {
  const { asset } = scene.value('contents', root) ?? {}
  const file = describeFile(asset && scene.value('assets', asset)?.hash)
  return file && { ...file, asset }
}
