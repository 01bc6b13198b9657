import { StartupError } from '../base/startup-error.ts'

export interface S3Address {
  name: string
  /** Ends in a slash. */
  bucketUrl: string
  /** Empty, or ends in a slash. */
  prefix: string
  credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string; region: string }
}

const SHAPE = /^s3:\/\/(?<bucket>[\w.-]+)(?<path>(?:\/[\w.-]+)*)\/?(?:\?(?<query>.*))?$/

/** Keys come from the environment alone: no file is read for them, and no metadata service is asked. */
export function readS3Address(url: string, env: NodeJS.ProcessEnv): S3Address {
  const { bucket, path = '', query } = SHAPE.exec(url)?.groups ?? {}
  const {
    region = env.AWS_REGION || 'us-east-1',
    endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL,
    ...unknown
  } = Object.fromEntries(new URLSearchParams(query))
  const isEndpointValid = !endpoint || (/^https?:\/\/[^@?#]+$/.test(endpoint) && URL.canParse(endpoint))
  if (!bucket || !isEndpointValid || !/^[\w-]+$/.test(region) || Object.keys(unknown).length > 0) {
    throw new StartupError('--assets must be like s3://bucket/prefix?endpoint=https://s3.example.com&region=us-east-1.')
  }

  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env
  if (!accessKeyId || !secretAccessKey) {
    throw new StartupError('--assets needs its keys in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.')
  }
  return {
    name: `s3://${bucket}${path}`,
    bucketUrl: endpoint ? `${endpoint.replace(/\/+$/, '')}/${bucket}/` : amazonUrl(bucket, region),
    prefix: path && `${path.slice(1)}/`,
    credentials: { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN || undefined, region },
  }
}

/** Amazon's certificate covers one more label in the host's name, and so no bucket with a dot in it. */
const amazonUrl = (bucket: string, region: string) =>
  bucket.includes('.')
    ? `https://s3.${region}.amazonaws.com/${bucket}/`
    : `https://${bucket}.s3.${region}.amazonaws.com/`
