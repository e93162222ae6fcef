# Returns the lines of $Reader up to the one that matches.
function Read-Until([string]$Pattern) {
  do {
    $Line = $Reader.ReadLineAsync()
    if (-not $Line.Wait(180000) -or $null -eq $Line.Result) { throw 'No answer from the server.' }
    $Line.Result
  } until ($Line.Result -cmatch $Pattern)
}
