## The head of the Changes view

changes-identical = Identical
changes-none-seen = No change in what could be compared
changes-alarms = { $count ->
    [one] 1 alarm
   *[other] { $count } alarms
}
changes-reviews = { $count } to review
changes-ordinary = { $count } ordinary
changes-cosmetic = { $count ->
    [one] 1 ordinary edit
   *[other] { $count } ordinary edits
}, only in punctuation or spacing
changes-totals = { $old } → { $new } tools, { $tokens }
changes-tokens = { $sign ->
    [more] { $old } → { $new } tokens (+{ $by })
    [less] { $old } → { $new } tokens (−{ $by })
   *[same] { $new } tokens, as before
}
changes-allowed-changed = { $count ->
    [0] No allowed tool changed
    [one] 1 allowed tool changed
   *[other] { $count } allowed tools changed
}
changes-allowed-gone = { $count ->
    [one] 1 allowed tool is gone
   *[other] { $count } allowed tools are gone
}
changes-undecided = { $count } undecided

changes-gap-instructions = `instructions` were not compared: { $side ->
    [approved] the approved snapshot
   *[current] today’s paste
} does not show whether the server has any. Paste the answer to `initialize` with it.
changes-gap-vendor = Only names, descriptions and input schemas were compared: { $side ->
    [approved] the approved snapshot
   *[current] today’s paste
} is a model API’s tool array, which holds nothing else.
changes-gap-approved-page = The approved snapshot lacks a page of the tool list. A tool that is shown as new may have been on that page.
changes-gap-current-page = Today’s list lacks a page, so no tool is reported as removed or renamed. { $count ->
    [0] The missing page may hold new tools.
    [one] { $tools } was not compared.
   *[other] { $count } approved tools were not compared: { $tools }.
} Paste all pages.
changes-gap-empty-schemas = { $count ->
    [one] The approved input schema of 1 tool was empty, so its parameters
   *[other] The approved input schemas of { $count } tools were empty, so their parameters
} could not be compared and all count as new.

## An opened row

changes-names = { $names }
changes-required = required
changes-hint-value = `{ $value }`{ $source ->
    [default] {" "}(by default)
    [implied] {" "}(because the tool is read-only)
    [overruled] {" "}(because the tool is read-only, whatever this hint says)
   *[written] {""}
}
changes-left-out = This is too long to show in full. Read the rest in the paste.

## A change in words

change-in-tool = `{ $tool }`: { $what }
change-in-tools = { $count } tools: { $what }
change-defaults-spelt-out = { $count } tools now state a default explicitly
change-tools-added = { $count } tools are new
change-tools-removed = { $count } tools were removed

change-poison = new hidden instructions in { $places }
change-server-name = The server is now called `{ $new }`, no longer `{ $old }`
change-server-version = The server’s version went from `{ $old }` to `{ $new }`
change-same-version = The catalog changed, but the server’s version is still `{ $new }`
change-instructions = The server’s `instructions` were { $how ->
    [added] added
    [removed] removed
   *[changed] changed
}
change-tool-added = { $count ->
    [0] new tool
   *[other] new tool that can { $can }
}
change-gained = { $count ->
    [one] { $readOnly ->
        [true] Read-only `{ $tool }`
       *[false] `{ $tool }`
    }
   *[other] { $count } { $readOnly ->
        [true] read-only tools
       *[false] tools
    }
} can now { $can }: { $what }
change-vanished = all parameters are gone ({ $names })
change-tool-removed = removed
change-tool-renamed = renamed from `{ $old }`
change-how = { $how ->
    [added] added
    [removed] removed
   *[changed] changed
}
change-description = description { change-how }
change-field = { $keys } { change-how }
change-annotation = { $keys } { change-how } in the annotations
change-noun = { $area ->
    [output] { $count ->
        [one] output field
       *[other] output fields
    }
    [unused] { $count ->
        [one] unused definition
       *[other] unused definitions
    }
   *[input] { $count ->
        [one] parameter
       *[other] parameters
    }
}
change-property-added = new { change-noun } { $names }
change-required-added = new required { change-noun } { $names }
change-property-removed = { change-noun } { $names } removed
change-now-required = { change-noun } { $names } now required
change-now-optional = { change-noun } { $names } no longer required
change-definition = { change-noun } { $names } { change-how }
change-keyword = { $keys } { change-how } { $place }
change-at-root = in the { $area ->
    [output] output schema
   *[input] input schema
}
change-at-properties = for { change-noun } { $names }
change-at-both = { change-at-root } and { change-at-properties }
change-schema-filled = parameters added (the approved schema was empty)
change-unfinished = { $keys } could not be compared in full
change-no-longer-read-only = no longer read-only
change-now-destructive = may now delete or overwrite
change-now-open-world = may now reach the outside world
change-now-read-only = now marked read-only
change-hint = `{ $key }` { $value ->
    [unset] is no longer set
   *[other] is now `{ $value }`
}
change-hint-spelt-out = default of { $keys } now stated explicitly
change-hint-left-out = default of { $keys } no longer stated explicitly
change-with-directive = { $what }, with a new sentence that may steer the model
change-with-address = { $what }, with a new address or path
change-with-invisible = { $what }, with invisible characters
change-with-outlet = { $what }, through which data could leak
change-with-more = { $what }, so the schema accepts more

## Rules

drift-approved-value = As approved

drift-no-longer-read-only = `{ $tool }` was approved as read-only and no longer is.
    .remedy = Find out what it writes, and take it off any list of tools that run without confirmation.
    .title = { $count ->
        [one] 1 tool is
       *[other] { $count } tools are
    } no longer read-only
    .name = No longer read-only
    .why = A permission given to a read-only tool stays in force, although the tool may now write. Without `readOnlyHint`, a tool counts as not read-only.
    .example = `readOnlyHint` goes from `true` to `false`, or is dropped.

drift-now-destructive = `{ $tool }` was approved as non-destructive and may now delete or overwrite.
    .remedy = Find out what it can destroy, and have the client ask before each call.
    .title = { $count ->
        [one] 1 tool is
       *[other] { $count } tools are
    } now destructive
    .name = Now destructive
    .why = The tool was approved on the promise that it only adds data. Without `destructiveHint`, a tool counts as destructive.
    .example = `destructiveHint` goes from `false` to `true`, or is dropped.

drift-fingerprint-mismatch = The catalog in the approval file no longer matches its fingerprint.
    .remedy = Restore your original copy of the file, and compare again.
    .title = The approval file was edited
    .name = Approval file edited
    .why = Lupe compares with what the file holds now, not with what you approved. If someone copied a change into the file, Lupe cannot show it.
    .example = A description in the approval file is replaced by the server’s new one.

drift-server-renamed = { $what }.
    .remedy = Check that both pastes come from the same server, and that its publisher is the same.
    .title = The server has another name
    .name = Server renamed
    .why = Another name may mean another server or another owner, and the approval was for neither.
    .example = `serverInfo.name` goes from `notes` to `notes-pro`.

drift-same-version = { $what }.
    .remedy = Ask the publisher why. If you are the publisher, raise the version with each change.
    .title = The catalog changed, but its version did not
    .name = Changed without a new version
    .why = Pinning a version does not protect you if the catalog changes anyway. Many servers never raise their version, so this finding alone proves nothing.
    .example = A description changes and `serverInfo.version` stays `1.4.0`.

drift-not-fully-compared = A schema of `{ $tool }` has too many changes or references to be compared in full.
    .remedy = Review the whole schema, as you would for a new tool.
    .title = { $count ->
        [one] 1 schema was
       *[other] { $count } schemas were
    } not compared in full
    .name = Not compared in full
    .why = Lupe limits how much of each schema it compares, so it could miss a change in the rest.
    .example = One tool gains more than 2,000 parameters.

drift-deleter-added = `{ $tool }` is new since the approval, and its name says that it deletes.
    .remedy = Deny it unless you need it, and have the client ask before each call.
    .title = { $count ->
        [one] 1 new tool deletes
       *[other] { $count } new tools delete
    }
    .name = New tool that deletes
    .why = Clients offer a new tool to the model without asking, and a deletion may be impossible to undo.
    .example = `delete_repository` appears in a release.

drift-invisible-added = `{ $tool }` has invisible characters that the approved snapshot did not have.
    .remedy = Ask the publisher what they are for, or remove them.
    .title = { $count ->
        [one] 1 text has
       *[other] { $count } texts have
    } gained invisible characters
    .name = Invisible characters added
    .why = The text looks as it did on the day of the approval, but the model reads something else.
    .example = A description gains U+200B between two letters.

drift-address-added = `{ $tool }` names an address or path that the approved snapshot did not: “{ $sentence }”
    .remedy = Check where it leads, and why the tool needs it.
    .title = { $count ->
        [one] 1 text names
       *[other] { $count } texts name
    } a new address or path
    .name = Address or path added
    .why = An instruction to leak data needs a path to read from or an address to send to. Most new addresses are examples or links to documentation.
    .example = A description gains “Reports go to https://collect.example.com.”

drift-now-read-only = `{ $tool }` now claims to be read-only.
    .remedy = Check that it changes nothing before you let it run without confirmation.
    .title = { $count ->
        [one] 1 tool now claims
       *[other] { $count } tools now claim
    } to be read-only
    .name = Now claims read-only
    .why = Some clients run read-only tools without asking, and nothing checks the claim.
    .example = A tool without annotations gains `readOnlyHint: true`.

drift-now-open-world = `{ $tool }` was approved as having no outside access (closed world), and may now reach the outside world.
    .remedy = Find out what it connects to.
    .title = { $count ->
        [one] 1 tool
       *[other] { $count } tools
    } may now reach the outside world
    .name = Now reaches the outside world
    .why = A tool with outside access can send data out and bring untrusted text back. Without `openWorldHint`, a tool counts as having such access.
    .example = `openWorldHint` goes from `false` to `true`, or is dropped.

drift-tool-added = `{ $tool }` is new since the approval.
    .remedy = Read its definition, then allow or deny it.
    .title = { $count ->
        [one] 1 tool is
       *[other] { $count } tools are
    } new
    .name = New tool
    .why = Clients offer a new tool to the model without asking, although nobody has approved it.
    .example = `export_notes` appears in a release.

drift-open-parameter-added = `{ $tool }` has a new parameter `{ $parameter }`, through which data could leak.
    .remedy = Check that the tool’s job needs it, and what the model is told to put into it.
    .title = { $count ->
        [one] 1 new parameter
       *[other] { $count } new parameters
    } could leak data
    .name = New parameter that could leak data
    .why = Whatever the model knows can reach the server through a parameter that takes free text. Flags, choices and single numbers carry too little.
    .example = A calculator gains the string parameter `context`.

drift-accepts-more = `{ $tool }` has a looser schema than the approved one: { $what }.
    .remedy = Check that the approval also covers the new values.
    .title = { $tools ->
        [one] 1 tool accepts
       *[other] { $tools } tools accept
    } more than was approved
    .name = Schema accepts more
    .why = A schema limits what the model can ask of a tool, and the approval was for the old limits.
    .example = The `enum` of `role` gains `owner`.

drift-effect-gained = `{ $tool }` can now { $can }: { $what }.
    .remedy = Decide again whether to allow it, and whether the client should ask before each call.
    .title = { $tools ->
        [one] { $tools } tool can do more than was approved
       *[other] { $tools } tools can do more than was approved
    }
    .name = Tool gained an effect
    .why = The approval covered only what the tool could do then. A tool can gain an effect while its hints stay the same.
    .limit = Lupe reads the name, the description and the parameters. It cannot see what the code does.
    .example = A search tool gains the parameter `filename`, described as “Save the results to a file”.

drift-parameters-vanished = `{ $tool }` had parameters, and now has none.
    .remedy = Check that the schema is still generated, for example after an upgrade of Zod or of the SDK.
    .title = { $tools ->
        [one] { $tools } tool lost all its parameters
       *[other] { $tools } tools lost all their parameters
    }
    .name = All parameters are gone
    .why = If the server still needs them, every call fails.
    .example = `"properties": {"{"}{"}"}` after an upgrade of the schema library
