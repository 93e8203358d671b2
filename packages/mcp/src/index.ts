export { mcpServer, type McpServer, type McpTool } from './mcp-server.ts'
export type { LocalServerOptions, McpServerOptions, RemoteServerOptions, ToolsOptions } from './options.ts'
