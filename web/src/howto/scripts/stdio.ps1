# Starts $Server in the system's shell, which passes its input and output on unchanged.
$Start = [Diagnostics.ProcessStartInfo]::new('cmd.exe', "/d /s /c `"$Server`"")
if ($IsLinux -or $IsMacOS) { $Start = [Diagnostics.ProcessStartInfo]::new('sh', [string[]]('-c', $Server)) }
$Start.UseShellExecute = $false
$Start.RedirectStandardInput = $Start.RedirectStandardOutput = $true
$Start.StandardOutputEncoding = [Text.Encoding]::UTF8
$Start.WorkingDirectory = $PWD.Path
$Process = [Diagnostics.Process]::Start($Start)
$Reader = $Process.StandardOutput
function Send-Message([string]$Body, [string]$Method) {
  $Process.StandardInput.Write("$Body`n")
  $Process.StandardInput.Flush()
  if ($Method) { Read-Until ('"id": ?' + $State.Id) }
}
function Stop-Server {
  if ($PSVersionTable.PSVersion.Major -gt 6) { $Process.Kill($true) } else { $null = taskkill /T /F /PID $Process.Id }
}
