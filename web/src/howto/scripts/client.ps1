# .NET drops the token at any redirect, so this follows them itself, and keeps the token to the host of $Url.
Add-Type -AssemblyName System.Net.Http
$Handler = [Net.Http.HttpClientHandler]::new()
$Handler.AllowAutoRedirect = $false
$Client = [Net.Http.HttpClient]::new($Handler)
function Invoke-Http([uri]$Address, [string]$Body, [hashtable]$Headers) {
  foreach ($Hop in 1..5) {
    $Message = [Net.Http.HttpRequestMessage]::new($(if ($Body) { 'POST' } else { 'GET' }), $Address)
    if ($Body) { $Message.Content = [Net.Http.StringContent]::new($Body, [Text.Encoding]::UTF8, 'application/json') }
    $IsOwn = $Address.GetLeftPart('Authority') -eq ([uri]$Url).GetLeftPart('Authority')
    if ($env:MCP_TOKEN -and $IsOwn) { $Message.Headers.Add('Authorization', "Bearer $env:MCP_TOKEN") }
    foreach ($Name in $Headers.Keys) { if ($Headers[$Name]) { $Message.Headers.Add($Name, $Headers[$Name]) } }
    $Response = $Client.SendAsync($Message, [Net.Http.HttpCompletionOption]::ResponseHeadersRead).GetAwaiter().GetResult()
    if ([int]$Response.StatusCode -notin 301, 302, 307, 308) { break }
    $Address = [uri]::new($Address, $Response.Headers.Location)
  }
  $Response
}
function Stop-Server { $Client.Dispose() }
