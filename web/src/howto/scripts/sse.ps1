# The older HTTP transport: $Url is a stream of answers, whose first event says where to post requests.
$Stream = (Invoke-Http $Url '' @{ Accept = 'text/event-stream' }).EnsureSuccessStatusCode()
$Reader = [IO.StreamReader]::new($Stream.Content.ReadAsStreamAsync().Result)
$Endpoint = [uri]::new([uri]$Url, @(Read-Until '^data:')[-1].Substring(5).Trim())
function Send-Message([string]$Body, [string]$Method) {
  $null = (Invoke-Http $Endpoint $Body @{}).EnsureSuccessStatusCode()
  if ($Method) { Read-Until ('"id": ?' + $State.Id) }
}
