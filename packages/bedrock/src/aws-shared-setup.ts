import type { AwsCredentialSource } from './aws-credentials.ts'

/** Where the AWS tools look: variables, profiles (with SSO and assumed roles), web identity, container and instance roles. */
export async function ambientCredentials(region: string, profile?: string): Promise<AwsCredentialSource> {
  const { defaultProvider } = await import('@aws-sdk/credential-provider-node')
  // Files are read anew at each refresh, since other tools rewrite them.
  return defaultProvider({ profile, parentClientConfig: { region }, ignoreCache: true })
}

export async function profileRegion(profile?: string): Promise<string | undefined> {
  const { loadConfig, NODE_REGION_CONFIG_FILE_OPTIONS, NODE_REGION_CONFIG_OPTIONS } =
    await import('@smithy/core/config')
  return loadConfig<string | undefined>(
    { ...NODE_REGION_CONFIG_OPTIONS, environmentVariableSelector: () => undefined, default: undefined },
    { ...NODE_REGION_CONFIG_FILE_OPTIONS, profile, ignoreCache: true },
  )()
}
