## Changes in prompts and resources

listings-prompts = { $count ->
    [one] Prompt
   *[other] Prompts
} { $names } { change-how }
listings-resources = { $count ->
    [one] Ressource
   *[other] Ressourcen
} { $names } { change-how }

## What one side of a comparison does not show

listings-side = { $side ->
    [approved] der freigegebene Stand
   *[current] die heutige Eingabe
}
listings-gap = { $listing ->
    [prompts] Prompts
    [resources] Ressourcen
   *[resourceTemplates] Ressourcenvorlagen
} wurden nicht vollständig verglichen, weil { listings-side } sie nicht oder nur zum Teil zeigt.
listings-gap-ambiguous = Vielleicht wurden die falschen Tools verglichen, weil { listings-side } mehr als eine Liste oder mehrere Instructions enthält.
listings-gap-no-tools = Tools ließen sich nicht vergleichen, weil { listings-side } keine Antwort auf `tools/list` enthält.
listings-gap-no-schemas = Parameter ließen sich nicht vergleichen, weil { listings-side } ein Format hat, das sie nicht zeigt.
