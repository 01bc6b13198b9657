// Plain pictures of 3 by 2 pixels, written by Pillow.

const picture = (name: string, type: string, base64: string) => ({ name, type, bytes: Buffer.from(base64, 'base64') })

export const PNG = picture(
  'PNG',
  'image/png',
  'iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAIAAAASFvFNAAAAEUlEQVR4nGP838AAAUwMMAAAHCkBg0gn/2wAAAAASUVORK5CYII=',
)

export const PICTURES = [
  PNG,
  picture(
    'JPEG',
    'image/jpeg',
    '/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAACAAMDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAB//EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/AK4AzIT/2Q==',
  ),
  picture(
    'lossy WebP',
    'image/webp',
    'UklGRjwAAABXRUJQVlA4IDAAAAAQAgCdASoDAAIAAUAmJaACdLoB+AH4AAPIAP7qKv/98CWlQN/yBf/bQzqhL/fMAAA=',
  ),
  picture('lossless WebP', 'image/webp', 'UklGRhwAAABXRUJQVlA4TBAAAAAvAkAAAAdQwP5H/wMR0f8A'),
  picture(
    'WebP with alpha',
    'image/webp',
    'UklGRl4AAABXRUJQVlA4WAoAAAAQAAAAAgAAAQAAQUxQSAcAAAAAgICAgICAAFZQOCAwAAAAEAIAnQEqAwACAAFAJiWgAnS6AfgB+AADyAD+6ir//fAlpUDf8gX/20M6oS/3zAAA',
  ),
]

/** 2,049 by 1. */
export const WIDE_PNG = picture(
  'PNG',
  'image/png',
  'iVBORw0KGgoAAAANSUhEUgAACAEAAAABAQAAAACNrRhhAAAADElEQVR4nGNgGOkAAAECAAEoHQaGAAAAAElFTkSuQmCC',
)

/** A PNG. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)
