import { AiError, type MaybePromise } from '@troupe/core'

export interface AwsCredentials {
  accessKeyId: string
  secretAccessKey: string
  sessionToken?: string
  expiration?: Date
}

/** Any provider of `@aws-sdk/credential-providers` is one. */
export type AwsCredentialSource = () => MaybePromise<AwsCredentials>

const renewAheadMs = 5 * 60_000

/** Asks the source for each request, except while credentials that state their expiry are far from it. */
export function refreshing(source: AwsCredentialSource): () => Promise<AwsCredentials> {
  let latest: AwsCredentials | undefined
  let asking: Promise<AwsCredentials> | undefined
  return async () => {
    if (latest && Number(latest.expiration) - Date.now() > renewAheadMs) return latest
    asking ??= ask(source).finally(() => (asking = undefined))
    return (latest = await asking)
  }
}

async function ask(source: AwsCredentialSource): Promise<AwsCredentials> {
  const advice = 'Set AWS_BEARER_TOKEN_BEDROCK, set up AWS credentials, or pass `key` or `credentials` to the provider.'
  try {
    const { accessKeyId, secretAccessKey, sessionToken, expiration } = await source()
    if (!accessKeyId || !secretAccessKey) throw new Error('accessKeyId or secretAccessKey is missing')
    return {
      accessKeyId: accessKeyId.trim(),
      secretAccessKey: secretAccessKey.trim(),
      sessionToken: sessionToken?.trim() || undefined,
      expiration,
    }
  } catch (cause) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\.$/, '')
    throw new AiError('config', `Bedrock got no AWS credentials: ${reason}. ${advice}`, { cause })
  }
}
