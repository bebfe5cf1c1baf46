/** The MCP SDK's client gives up after 64 pages, so pages grow with the list. */
export function pageSize(total: number, least: number): number {
  return Math.max(least, Math.ceil(total / 60));
}
