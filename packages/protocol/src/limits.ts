const MB = 1024 * 1024

/** Every limit that a user can meet. docs/limits.md says what happens past each. */
export const LIMITS = {
  /** Trashed entities count. */
  entities: 250_000,
  /** Of all its values, the trashed included, as `bytesOf` counts them. */
  sceneBytes: 192 * MB,
  depth: 1_000,
  /** Of a coordinate or a scale factor. */
  magnitude: 1e9,
  entityNameLength: 1_024,
  /** Of one entity's properties, as JSON text. */
  propertiesLength: 256 * 1024,
  propertiesDepth: 100,
  /** Of one entity's components, as JSON text. */
  componentsLength: 256 * 1024,
  componentFields: 200,
  /** Of a type, a field or an option. */
  componentNameLength: 64,
  componentHelpLength: 500,
  componentTextLength: 10_000,
  /** Of a list's items, and of an enum's options. */
  componentListLength: 1_000,
  /** Made by one array, with all that is inside the copies. */
  arrayEntities: 20_000,
  /** Laid by one drag of the stamp or the scatter brush. */
  strokePieces: 2_500,
  /** Linked to one scene. */
  libraries: 32,
  /** Of one scene, the archived included. */
  branches: 100,
  /** Of a shape along each axis, in metres. */
  leastSize: 0.001,
  size: 100_000,
  steps: 500,
  sides: 128,
  /** Of a prism's outline. */
  corners: 256,
  /** Directly inside one entity, and reaching one shape. */
  holes: 100,
  /** Of all the holes that reach one shape. */
  holeFaces: 10_000,
  /** Of those holes, whose boxes overlap, and of a face of one with a face of the other. */
  holePairs: 300,
  holeFacePairs: 2_000_000,
  sceneNameLength: 200,
  personNameLength: 64,
  commentLength: 10_000,
  /** From one link, after a burst. */
  commentsPerSecond: 2,
  commentBurst: 200,
  /** How many replies come with their thread. */
  repliesInThread: 100,
  /** A page of any list ends once it has this much JSON. */
  pageBytes: 1 * MB,
  linksPerScene: 2_000,
  sharesPerScene: 2_000,
  scenesPerMember: 10_000,
  /** The oldest ends when there is one more. */
  sessionsPerMember: 50,
  /** Pages of scenes, links, shares, members and sessions, for one token at one address, after a burst. */
  listsPerSecond: 20,
  listBurst: 500,
  /** From one address, after a burst. Each makes the server call the provider, and signing in takes two. */
  signInRequestsPerSecond: 2,
  signInRequestBurst: 200,
  /** From setting out for the provider to coming back. */
  signInMs: 30 * 60_000,
  providerMs: 10_000,
  thumbnailBytes: 512 * 1024,
  /** Along either side. */
  thumbnailPixels: 2_048,
  /** Of one upload, and of one model once its files are packed together. */
  modelBytes: 256 * MB,
  /** Of a zip's files, of a model's accessors, and of the models in one import or export. */
  unpackedBytes: 1_024 * MB,
  uploadFiles: 10_000,
  /** For one import or export. */
  conversionMs: 120_000,
  /** Imports, exports and other large requests that may wait their turn. */
  jobsPerLink: 64,
  jobsPerScene: 256,
  /** Of one link's downloads that are made and not yet read. */
  unreadBytesPerLink: 1_024 * MB,
  /** How long a download may go unread. */
  stalledReaderMs: 60_000,
  /** Of the data folder's disk. */
  reserveBytes: 32 * MB,

  peopleInRoom: 500,
  grabsPerConnection: 1_000,
  messageBytes: 128 * MB,
  presenceBytes: 256 * 1024,
  /** A larger selection works; others are shown this much of it. */
  sharedSelection: 2_000,

  editsPerSecond: 2_000,
  /** Drag frames, grabs, presence: all that is not an edit. */
  signalsPerSecond: 2_000,
  /** How far a connection may run ahead of either rate. */
  messageBurst: 5_000,
  connectionsPerSecond: 100,
  /** A full room comes back at once after a restart. */
  connectionBurst: 1_000,
} as const

/** How often the server sends something, so that a client can tell a silent network from a quiet room. */
export const PULSE_MS = 1_000
/** How often a holder who is keeping still says that they are there. */
export const HEARTBEAT_MS = 1_000
/** How long a silent holder keeps a lock. */
export const LEASE_MS = 4_000
