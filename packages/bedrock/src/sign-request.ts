import { Sha256 } from '@smithy/core/checksum'
import { SignatureV4 } from '@smithy/signature-v4'
import type { WireRequest } from '@troupe/provider-kit'
import type { AwsCredentials } from './aws-credentials.ts'

/** The headers of a Signature Version 4. Headers that a proxy may change are left unsigned. */
export async function signRequest(
  { method, url, headers, body }: WireRequest,
  credentials: AwsCredentials,
  region: string,
): Promise<Record<string, string>> {
  const covered = Object.entries(headers).filter(([name]) => name === 'content-type' || name.startsWith('x-amz'))
  const signer = new SignatureV4({ service: 'bedrock', region, credentials, sha256: Sha256, applyChecksum: false })
  const signed = await signer.sign({
    method,
    protocol: url.protocol,
    hostname: url.hostname,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: { ...Object.fromEntries(covered), host: headers.host ?? url.host },
    body,
  })
  const { host: _sentByTheClient, ...signature } = signed.headers
  return signature
}
