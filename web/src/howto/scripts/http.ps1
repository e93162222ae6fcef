# Streamable HTTP to $Url.
function Send-Message([string]$Body, [string]$Method) {
  $Response = Invoke-Http $Url $Body @{
    Accept = 'application/json, text/event-stream'; 'Mcp-Session-Id' = $State.Session
    'MCP-Protocol-Version' = $State.Version; 'Mcp-Method' = $(if ($State.Meta) { $Method })
  }
  if ($Response.Headers.Contains('Mcp-Session-Id')) { $State.Session = "$($Response.Headers.GetValues('Mcp-Session-Id'))" }
  [Text.Encoding]::UTF8.GetString($Response.Content.ReadAsByteArrayAsync().Result)
  if (-not $Response.IsSuccessStatusCode) { "HTTP/1.1 $([int]$Response.StatusCode)" }
}
