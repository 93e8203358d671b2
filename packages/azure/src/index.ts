export { azure, type AzureOptions } from './azure.ts'
