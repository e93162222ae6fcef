## Changes in prompts and resources

listings-prompts = { $count ->
    [one] Prompt
   *[other] Prompts
} { $names } { change-how }
listings-resources = { $count ->
    [one] Resource
   *[other] Resources
} { $names } { change-how }

## What one side of a comparison does not show

listings-side = { $side ->
    [approved] the approved snapshot
   *[current] today’s paste
}
listings-gap = { $listing ->
    [prompts] Prompts
    [resources] Resources
   *[resourceTemplates] Resource templates
} were not fully compared, because { listings-side } lacks some or all of them.
listings-gap-ambiguous = Lupe may have compared the wrong tools, because { listings-side } holds more than one list or set of instructions.
listings-gap-no-tools = Tools could not be compared, because { listings-side } has no answer to `tools/list`.
listings-gap-no-schemas = Parameters could not be compared, because { listings-side } is in a format that does not show them.
