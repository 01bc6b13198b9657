import { startPostgres, stopPostgres } from './postgres.ts'
import { startS3 } from './s3.ts'

export default async function setup({ provide }) {
  const postgres = await startPostgres()
  const s3 = await startS3().catch(async (error) => {
    await stopPostgres(postgres)
    throw error
  })
  provide('postgres', postgres)
  provide('s3', s3.endpoint)
  return () => Promise.all([stopPostgres(postgres), s3.stop()])
}
