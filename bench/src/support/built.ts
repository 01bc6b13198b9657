// The libraries as they ship. Run from source, each closure would pay for the name that the loader gives it.
const built = (name: string) => import(new URL(`../../../dist/${name}.js`, import.meta.url).href)

export const builtSdk: typeof import('@manyhands/sdk') = await built('sdk')
export const builtGizmo: typeof import('@manyhands/gizmo-core') = await built('gizmo')
