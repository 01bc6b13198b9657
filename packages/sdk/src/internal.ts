// What the editor and the tests use beyond `manyhands/sdk`. None of it is published, so it is free to change.
export { type OpenOptions, openRoom } from './connect.ts'
export type { Hold } from './drags/hold.ts'
export type { OwnGrab } from './drags/own-grab.ts'
export { HttpClient } from './http-client.ts'
export { openBrowserKeeper } from './offline/browser-keeper.ts'
export type { Keeper } from './offline/keeper.ts'
export type { Person } from './people.ts'
export type { LiveRoom } from './room.ts'
