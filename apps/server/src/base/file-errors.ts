import { ManyhandsError } from '@manyhands/protocol'

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in its way',
  EEXIST: 'a file is in its way',
  ENOSPC: 'the disk is full',
  EROFS: 'it is on a read-only file system',
}

/** Makes an error of the file system into one line. */
export const cannot = (verb: 'read' | 'write', path: string) => (error: NodeJS.ErrnoException) => {
  if (!error.syscall) throw error
  throw new ManyhandsError(
    'bad-request',
    `Cannot ${verb} ${path}: ${FILE_PROBLEMS[error.code ?? ''] ?? error.message}.`,
  )
}
