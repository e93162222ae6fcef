# Asks for every list, page by page, and prints each request and answer.
# It needs `Send-Message`, which returns the answer if it is given a method, and `Stop-Server`.
function Request-Answer([string]$Method, [string]$Params) {
  $State.Id++
  $All = (@($State.Meta, $Params) -ne '') -join ','
  $Request = '{"jsonrpc":"2.0","id":' + $State.Id + ',"method":"' + $Method + '","params":{' + $All + '}}'
  $Request
  $State.Answer = (Send-Message $Request $Method) -join "`n"
  $State.Answer
}
# The value of a string member outside the list, as JSON.
function Read-Member([string]$Name) {
  $Outside = $State.Answer -creplace '(?s)"(tools|prompts|resources|resourceTemplates)": *\[.*\]'
  [regex]::Match($Outside, '"' + $Name + '": *("([^"\\]|\\.)*")').Groups[1].Value
}
function Request-List([string]$Method) {
  $Next = ''
  do {
    $Cursor = $Next
    Request-Answer $Method $(if ($Cursor) { '"cursor":' + $Cursor })
    $Next = Read-Member nextCursor
  } while ($Next -and $Next -cne $Cursor -and $State.Id -lt 71000)
}
$State = @{ Id = 70000; Meta = ''; Version = ''; Session = ''; Answer = '' }
try {
  Request-Answer initialize '"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"lupe","version":"1"}'
  if ($State.Answer.Contains('"result"')) {
    $State.Version = (Read-Member protocolVersion) -replace '[^0-9-]'
    $null = Send-Message '{"jsonrpc":"2.0","method":"notifications/initialized"}'
  } else {
    # From protocol version 2026-07-28 on there is no handshake.
    $State.Version = '2026-07-28'
    $State.Meta = '"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}'
    Request-Answer server/discover
  }
  $Hello = $State.Answer
  Request-List tools/list
  if ($Hello.Contains('"prompts"')) { Request-List prompts/list }
  if ($Hello.Contains('"resources"')) { Request-List resources/list; Request-List resources/templates/list }
} finally { Stop-Server }
