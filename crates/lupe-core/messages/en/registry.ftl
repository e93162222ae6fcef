## The answer

registry-verdict =
    .refused = The registry would refuse this with { $status }.
    .expected = The registry is expected to refuse this with { $status }, by a recent rule that may not be live yet.
    .duplicate = The registry would refuse this with 400 if { $version } is already listed; otherwise it lists old code.
    .old-code = The registry would accept this (200), but it would list old code.
    .versions-differ = The registry would accept this (200), but the versions differ.
    .warnings = The registry would accept this (200), but there are warnings.
    .accepted = The registry would accept this (200), as far as can be checked offline.

registry-diff-gap = From line { $line }
registry-resolves = Resolves: { $problem }
registry-afterwards = After these corrections: { $verdict }

registry-note =
    .later = Later attempts would meet { $statuses }. All causes are listed here.
    .local = `mcp-publisher` stops with a parse error before it sends anything; 400 is the answer to a direct request.
    .package-unread = `package.json` could not be read, so its version and `mcpName` were not compared.
    .large = No corrected file is offered above { $size } KiB.
    .readme = PyPI, NuGet and Cargo packages prove ownership by an `mcp-name` marker in their README. Paste it to have the marker checked.

registry-needs =
    .github = This name needs a GitHub login as `{ $identity }`, in exactly this letter case, or GitHub Actions in a repository of that owner. For an organisation, an Owner must log in with `--token` and a token that has `read:org`.
    .domain = This name needs a DNS or HTTP login for `{ $identity }`. A DNS login for a parent domain also covers it.

registry-count =
    .characters = { $used } of { $limit } characters
    .bytes = { $used } of { $limit } bytes

registry-unknown =
    .packages = Whether each package, image or bundle is published and public, and what its published proof of ownership really says.
    .duplicate = Whether this name and version are already listed.
    .remotes = Whether another server already holds the same remote URL.
    .login = Whether your login works: the account’s true letter case, your role in an organisation, a domain’s proof, the token’s age, blocked namespaces.
    .outages = Outages and rate limits where the packages are hosted, which also come back as 400.
    .newer = Newer rules. Tighter size limits and checks for malware and unreachable repositories have been proposed.

registry-dated = Rules as of { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year } (registry release { $release }), for publishing with a current `mcp-publisher`.

## Stages

registry-state =
    .passed = passed
    .failed = failed
    .open = not checkable
    .unread = Not checked, since `server.json` could not be read as an object.

registry-stage-size =
    .name = Size
    .checks = Whether the request has at most 1 MiB.

registry-stage-json =
    .name = JSON
    .checks = Whether the file is plain JSON.

registry-stage-shape =
    .name = Shape
    .checks = Whether types, required fields, lengths and patterns are right.

registry-stage-token =
    .name = Token
    .checks = Whether the login’s token is valid.
    .open = A login’s token lasts five minutes. Log in right before you publish.

registry-stage-namespace =
    .name = Namespace
    .checks = Whether the login covers the server’s name.
    .open = Needs your login, and a name with a namespace.

registry-stage-meaning =
    .name = Fields
    .checks = Whether `$schema`, versions, URLs, transports and arguments are allowed.

registry-stage-meta =
    .name = Metadata
    .checks = Whether your block in `_meta` is small enough.

registry-stage-packages =
    .name = Packages
    .checks = Whether each package’s fields and proof of ownership are right, going by the pasted files.
    .open = The fields are in order, but a proof of ownership is not at hand: `package.json` for npm, the README for PyPI, NuGet and Cargo. An image needs the server’s name in its label `io.modelcontextprotocol.server.name`, which cannot be read offline.

registry-stage-database =
    .name = Duplicates
    .checks = Whether the version is new, and no other server holds a remote’s URL.
    .open = Only the registry knows whether this version or a remote’s URL is already listed.

## Inputs

registry-read =
    .file = `{ $text }`
    .swapped = read as `{ $text }`, since the two files are swapped
    .name = `{ $text }`
    .version = version { $text }
    .packages = { $count ->
        [one] 1 package
       *[other] { $count } packages
    }
    .remotes = { $count ->
        [one] 1 remote
       *[other] { $count } remotes
    }
    .mcp-name = { $found ->
        [true] `mcpName` found
       *[false] no `mcpName`
    }
    .readme = README { $marker ->
        [true] with
       *[false] without
    } `mcp-name`
    .needs-server = add `server.json` to have it checked

registry-wrong-box = This looks like { $home ->
    [server] a `server.json`
    [package] a `package.json`
   *[other] a tool list
}. Move it to the box for that.

registry-package-not-an-object = This is JSON, but not an object, so it is no `package.json`. Paste the whole file.

registry-exhibit =
    .package-json = In `package.json`
    .entry = The package’s entry
    .add = What it should say
    .filled-in = The URL as the registry reads it

## Refusals

registry-request-too-large = The request would have about { $size } bytes, and the registry reads at most { $limit }.
    .remedy = Move long texts to a web page and link it in `websiteUrl`.
    .title = `server.json` is too large
    .name = Request too large
    .why = The registry answers 413 to more than 1 MiB.
    .example = A manual of 2 MB in an argument’s `description`.

registry-not-json = `server.json` { $kind ->
    [bom] starts with a byte order mark
    [encoding] is not in UTF-8
    [comment] has a comment
    [comma] has a trailing comma
    [quotes] has curly, single or missing quotes
    [surroundings] has text around the JSON
   *[syntax] is not plain JSON
} (line { $line }, column { $column }). Lupe can read that, but the registry cannot.
    .remedy = { $kind ->
        [bom] Save the file as UTF-8 without the mark. A recent `mcp-publisher` may strip it; older ones stop.
        [encoding] Save the file as UTF-8.
        [comment] Remove every comment.
        [comma] Remove every comma before a closing bracket.
        [quotes] Put keys and strings in straight double quotes.
        [surroundings] Make sure that the file holds only the JSON object.
       *[syntax] Write it as plain JSON.
    }
    .title = `server.json` is not plain JSON
    .name = Not plain JSON
    .why = `mcp-publisher` stops with a parse error, and a direct request gets 400.
    .example = `{"{"}"version": "1.2.0",{"}"}`

registry-wrong-type = { $inside ->
    [true] An entry of `{ $key }`
   *[false] `{ $key }`
} is { $found }.
    .remedy = It must be { $wanted }, or `mcp-publisher` stops before it sends anything.
    .title = { $count ->
        [one] 1 value has
       *[other] { $count } values have
    } the wrong type
    .name = Wrong type
    .why = `mcp-publisher` cannot read the file, and a direct request gets 422.
    .example = `"isSecret": "true"`

registry-missing-field = `{ $key }` is missing or empty, and the registry requires it.
    .remedy = { $field ->
        [schema] Set it to `{ $schema }`.
        [name] Give a name such as `io.github.ACCOUNT/SERVER`.
        [description] Say in one sentence what the server does.
        [transport] Add `"transport": {"{"}"type": "stdio"{"}"}`, or the transport that the package uses.
        [registryType] Name the package’s type, such as `npm`.
        [identifier] Give the package’s name under this key.
       *[other] Give it a value.
    }
    .title = { $count ->
        [one] 1 required field is
       *[other] { $count } required fields are
    } missing
    .name = Required field missing
    .why = The registry answers 422. It requires `$schema` even though the schema itself does not.
    .example = A package without `transport`.

registry-field-too-long = `{ $key }` is too long: { $length } of { $limit } characters.
    .remedy = Shorten it by { $excess } { $excess ->
        [one] character
       *[other] characters
    }.
    .title = { $count ->
        [one] 1 field is
       *[other] { $count } fields are
    } too long
    .name = Field too long
    .why = The registry answers 422. It counts Unicode code points, so a combining accent counts on its own.
    .example = A `description` of 101 characters.

registry-malformed-name = { $kind ->
    [character] The name has `{ $character }` where it is not allowed.
   *[slash] The name is not two parts around one slash.
}
    .remedy = Write it like `io.github.ACCOUNT/SERVER` or `com.example/SERVER`, with ASCII letters, digits, dots and hyphens, and underscores only after the slash.
    .title = The name has the wrong form
    .name = Malformed name
    .why = The registry answers 422. A server’s name is not its package’s name.
    .example = `"name": "@sample/tides"`

registry-not-a-url = `{ $key }` is not a URL that the registry can parse.
    .remedy = Give the whole address, starting with `https://`.
    .title = { $count ->
        [one] 1 field is not a URL
       *[other] { $count } fields are not URLs
    }
    .name = Not a URL
    .why = The registry answers 422, and its parser repairs nothing.
    .example = `"websiteUrl": "example.com"`

registry-unknown-value = `{ $key }` has a value that the registry does not know.
    .remedy = Leave it out, or use one of { $allowed }.
    .title = { $count ->
        [one] 1 field has
       *[other] { $count } fields have
    } an unknown value
    .name = Unknown value
    .why = The registry answers 422. Letter case counts.
    .example = `"mimeType": "image/gif"`

registry-malformed-hash = `fileSha256` is not 64 hexadecimal digits in lower case.
    .remedy = Use the digits that `sha256sum` prints for the bundle.
    .title = { $count ->
        [one] 1 hash is
       *[other] { $count } hashes are
    } malformed
    .name = Malformed hash
    .why = The registry answers 422, also to the capitals that PowerShell prints.
    .example = `"fileSha256": "sha256:9F86D0…"`

registry-namespace-not-granted = Your login grants `{ $granted }`, but the name is in `{ $written }`{ $kind ->
    [case] , and letter case counts.
    [subdomain] , and an HTTP login covers no subdomains.
    [unreversed] , which is the domain in its usual order.
   *[other] .
}
    .remedy = { $kind ->
        [case] Start the name with `{ $granted }`, here and in each package’s proof of ownership.
        [subdomain] Log in by DNS, or start the name with `{ $granted }/`.
        [unreversed] Start the name with `{ $granted }/`.
        [none] Start the name with `{ $granted }/`.
       *[other] Start the name with `{ $granted }/`, or change the login. { $needs }
    }
    .title = The login does not cover the name
    .name = Namespace not granted
    .why = The registry answers 403, and `mcp-publisher validate` does not check this.
    .example = `io.github.sampleorg/tides` with a login as `SampleOrg`.

registry-unknown-schema = { $kind ->
    [none] `$schema` names no version of the server schema.
    [newer] The schema `{ $version }` is newer than any that Lupe knows. It may be a real release; if not, it is refused.
   *[unknown] The registry does not carry the schema `{ $version }`.
}
    .remedy = { $kind ->
        [newer] Check that it exists, or use
       *[other] Use
    } `{ $schema }`.
    .title = `$schema` is unknown
    .name = Unknown `$schema`
    .why = The registry answers 422 unless the URL names a dated version that it carries.
    .example = `…/schemas/draft/server.schema.json`

registry-invalid-name-part = `{ $part }` in the name is too short, or starts or ends with punctuation.
    .remedy = Give it at least two characters, with a letter or digit at each end.
    .title = { $count ->
        [one] 1 part of the name is
       *[other] { $count } parts of the name are
    } refused
    .name = Invalid part of the name
    .why = The JSON Schema allows it, but the registry answers 422.
    .example = `io.github.sample/tides-`

registry-version-not-exact = { $kind ->
    [latest] `{ $version }` is reserved, and cannot be a version.
    [letter] The registry takes `{ $version }` for a range, because of the letter x in its suffix.
   *[range] `{ $version }` is a range, not a version.
}
    .remedy = { $kind ->
        [letter] Choose a suffix without it, such as `-rc.1`.
       *[other] Name one release, such as `1.2.0`.
    }
    .title = { $count ->
        [one] 1 version is
       *[other] { $count } versions are
    } not exact
    .name = Version not exact
    .why = A listing stands for one release, so the registry answers 422.
    .example = `^1.2.0`, `1.0.0-next.1`

registry-invalid-repository = { $kind ->
    [no-url] `repository` has a `source` but no `url`.
    [no-source] `repository` has a `url` but no `source`.
    [forge] The registry does not know the source `{ $source }`.
   *[url] The URL is not the plain address of a repository on `{ $source }.com`.
}
    .remedy = { $kind ->
        [no-url] Add the URL, or leave `repository` out.
        [url] Write `https://{ $source }.com/OWNER/NAME`, and put a folder into `subfolder`.
       *[other] Use `github` or `gitlab`. For any other host, leave `repository` out and use `websiteUrl`.
    }
    .title = `repository` is refused
    .name = Repository URL or source
    .why = The registry answers 422 to other hosts, to the forms that `package.json` uses and to links into the tree.
    .example = `git+https://github.com/sample/tides.git`

registry-empty-repository = `repository` has neither `url` nor `source`. By a recent rule, that is expected to fail.
    .remedy = Fill in both, or leave `repository` out.
    .title = `repository` is empty
    .name = Empty repository
    .why = It used to pass. The registry’s source now answers 422; whether that is live is unconfirmed.
    .example = `"repository": {"{"}{"}"}`

registry-invalid-subfolder = `subfolder` is not a clean relative path.
    .remedy = Write it like `servers/tides`: ASCII letters, digits, `-`, `_` and `.`, with no slash at either end and no `.` or `..` as a step.
    .title = `subfolder` is refused
    .name = Subfolder path
    .why = The registry answers 422 instead of tidying the path.
    .example = `./servers/tides/`

registry-invalid-website = `websiteUrl` { $kind ->
    [scheme] does not use `https`
   *[character] contains a quote, an angle bracket or white space
}.
    .remedy = { $kind ->
        [scheme] Give an `https` address, or leave it out.
       *[character] Remove or percent-encode it.
    }
    .title = `websiteUrl` is refused
    .name = Website URL
    .why = Directories show it as a link, so the registry answers 422.
    .example = `http://example.com`

registry-blank-title = `title` is only white space.
    .remedy = Write a title, or leave it out.
    .title = `title` is blank
    .name = Blank title
    .why = The registry answers 422.
    .example = `"title": " "`

registry-icon-not-https = The icon’s `src` does not use `https`.
    .remedy = Host the image and give its `https` address.
    .title = { $count ->
        [one] 1 icon does
       *[other] { $count } icons do
    } not use `https`
    .name = Icon without `https`
    .why = The registry answers 422, also to inline `data:` images.
    .example = `data:image/png;base64,…`

registry-identifier-has-space = `identifier` contains a space.
    .remedy = Give the package’s name alone. Arguments go into `packageArguments`.
    .title = { $count ->
        [one] 1 identifier contains
       *[other] { $count } identifiers contain
    } a space
    .name = Space in an identifier
    .why = The registry answers 422.
    .example = `"identifier": "npx tides"`

registry-unknown-transport = { $missing ->
    [true] The transport has no `type`.
   *[false] The transport type `{ $type }` is not allowed here.
}
    .remedy = { $remote ->
        [true] A remote takes `streamable-http` or `sse`.
       *[false] A package takes `stdio`, `streamable-http` or `sse`.
    }
    .title = { $count ->
        [one] 1 transport has
       *[other] { $count } transports have
    } no allowed type
    .name = Transport type
    .why = The registry answers 422, also to the `http` that client settings use.
    .example = `"type": "http"`

registry-invalid-transport-url = { $kind ->
    [stdio] A `stdio` transport has a `url`.
    [missing] The transport has no `url`.
    [scheme] The URL has a scheme that is not allowed here.
    [localhost] The remote’s URL points at the user’s own machine.
   *[malformed] The registry finds no scheme and host in this URL.
}
    .remedy = { $kind ->
        [stdio] Remove it, or change the type.
        [localhost] Give the public address, or list a local server under `packages`.
       *[other] Write out the scheme and the host; a variable cannot stand for both.
    } { $remote ->
        [true] A remote needs `https://`.
       *[false] Over the network, a package needs `http://` or `https://`.
    }
    .title = { $count ->
        [one] 1 transport URL is
       *[other] { $count } transport URLs are
    } missing or refused
    .name = Transport URL
    .why = The registry replaces each variable by a fixed sample, ignores declared defaults, and answers 422 if the result is not allowed.
    .example = `"url": "{"{"}base{"}"}/mcp"`

registry-undeclared-variable = The URL uses the variable `{ $variable }`, which is not declared.
    .remedy = { $remote ->
        [true] Add it to this remote’s `variables`, in the same letter case.
       *[false] Make it the exact `name` of an environment variable, or the `name` or `valueHint` of an argument. A `variables` map does not count here.
    }
    .title = { $count ->
        [one] 1 URL variable is
       *[other] { $count } URL variables are
    } not declared
    .name = Undeclared URL variable
    .why = A client could not fill it in, so the registry answers 422.
    .example = `{"{"}port{"}"}` in the URL, and only an argument named `--port`.

registry-invalid-argument-name = A named argument { $kind ->
    [missing] has no `name`
   *[character] has a space, an angle bracket or `$` in its `name`
}.
    .remedy = Give the flag alone, such as `--port`, and put what follows it into `value` or `valueHint`.
    .title = { $count ->
        [one] 1 argument has
       *[other] { $count } arguments have
    } no valid name
    .name = Argument name
    .why = The registry answers 422.
    .example = `"name": "--port 8080"`

registry-argument-repeats-name = The argument’s `{ $key }` starts with its name, `{ $name }`.
    .remedy = Give only what follows the flag. If the match is a coincidence, spell the value or the flag another way.
    .title = { $count ->
        [one] 1 value repeats its argument’s name
       *[other] { $count } values repeat their arguments’ names
    }
    .name = Value repeats the flag
    .why = Clients put the flag before the value themselves, so the registry answers 422.
    .example = `"name": "--port", "value": "--port=8080"`

registry-incomplete-argument = { $kind ->
    [type] The argument’s `type` is missing or unknown.
   *[positional] A positional argument has neither `value` nor `valueHint`.
} By a recent rule, that is expected to fail.
    .remedy = { $kind ->
        [type] Use `positional` or `named`.
       *[positional] Add one of them.
    }
    .title = { $count ->
        [one] 1 argument is
       *[other] { $count } arguments are
    } incomplete
    .name = Incomplete argument
    .why = It used to pass. The registry’s source now answers 422; whether that is live is unconfirmed.
    .example = `{"{"}"type": "positional"{"}"}`

registry-meta-too-large = Your block in `_meta` is too large: { $size } of { $limit } bytes.
    .remedy = Cut { $excess } { $excess ->
        [one] byte
       *[other] bytes
    }. Each `<`, `>` and `&` costs six; indentation is free.
    .title = `_meta` is too large
    .name = `_meta` too large
    .why = The registry answers 400, and `mcp-publisher validate` does not check this.
    .example = The whole tool list in the publisher’s block.

registry-unknown-package-type = The registry does not know the package type `{ $type }`.
    .remedy = Use one of { $known }.
    .title = { $count ->
        [one] 1 package has
       *[other] { $count } packages have
    } an unknown type
    .name = Package type
    .why = Any type passes the schema, but the registry answers 400.
    .example = `"registryType": "docker"`

registry-package-field-missing = A package of type `{ $type }` needs `{ $key }`.
    .remedy = { $key ->
        [version] Add the version that you published.
       *[other] Add the digits that `sha256sum` prints for the bundle.
    }
    .title = { $count ->
        [one] 1 package lacks
       *[other] { $count } packages lack
    } a field
    .name = Package field missing
    .why = The schema calls the field optional, but the registry answers 400.
    .example = An npm package without `version`.

registry-package-field-refused = A package of type `{ $type }` must not have `{ $key }`.
    .remedy = { $moves ->
        [true] Remove it, and write the whole reference into `identifier`, like `ghcr.io/owner/image:1.2.0`.
       *[false] Remove it.
    }
    .title = { $count ->
        [one] 1 field does not fit its package’s type
       *[other] { $count } fields do not fit their package’s type
    }
    .name = Field of another package type
    .why = The schema allows the field, but the registry answers 400.
    .example = An OCI image with `version`.

registry-foreign-base-url = `registryBaseUrl` cannot be the ecosystem’s public default, and the registry takes nothing else.
    .remedy = Publish the package there, and leave the field out.
    .title = { $count ->
        [one] 1 base URL is
       *[other] { $count } base URLs are
    } refused
    .name = Private or altered base URL
    .why = A mirror, a private registry or even a trailing slash gets 400.
    .example = `"registryBaseUrl": "https://packages.example.com"`

registry-invalid-image = { $kind ->
    [scheme] The image reference starts with a scheme.
    [repository] The image’s repository is empty, or has capitals or other characters that are not allowed.
    [tag] The image’s tag is empty, too long, or has characters that are not allowed.
    [digest] The image’s digest is not `sha256:` and 64 hexadecimal digits.
   *[host] The registry takes no images from this host.
}
    .remedy = { $kind ->
        [host] Push it to one of { $hosts }.
       *[other] Write it like `ghcr.io/owner/image:1.2.0`.
    }
    .title = { $count ->
        [one] 1 image reference is
       *[other] { $count } image references are
    } refused
    .name = OCI reference
    .why = The registry must fetch the image’s label, and answers 400 if it cannot.
    .example = `ghcr.io/Sample/tides:1.2.0`

registry-invalid-bundle-url = The bundle’s `identifier` { $kind ->
    [host] is not an `https` address on GitHub or GitLab
    [letters] does not contain the letters `mcp`
   *[other] is not the address of a release’s file
}.
    .remedy = { $kind ->
        [letters] Give the file the ending `.mcpb`.
        [gitlab] Write `https://gitlab.com/PROJECT/-/releases/TAG/downloads/FILE`, with no slash in TAG or FILE.
       *[other] Write `https://github.com/OWNER/NAME/releases/download/TAG/FILE`, with no slash in TAG or FILE.
    }
    .title = { $count ->
        [one] 1 bundle address is
       *[other] { $count } bundle addresses are
    } refused
    .name = Bundle address
    .why = The registry answers 400, also to a link to the latest release.
    .example = `…/releases/latest/download/tides.mcpb`

registry-no-mcp-name-proof = { $kind ->
    [missing] `package.json` has no `mcpName`.
    [case] `mcpName` in `package.json` is `{ $found }`, which is not the letter case that the server’s name needs.
   *[other] `mcpName` in `package.json` is `{ $found }`, which is not the server’s name.
}
    .remedy = Set it to `{ $name }` and publish a new release of the package; a published one cannot be changed.
    .title = `mcpName` does not prove ownership
    .name = `mcpName` missing or different
    .why = The registry reads it from the published release, and answers 400 unless it equals the server’s name.
    .example = `"mcpName": "@sample/tides"`

registry-no-readme-proof = { $kind ->
    [missing] The README has no `mcp-name` marker.
    [runs-on] In the README, more follows the server’s name directly; even a full stop breaks the marker.
    [comment] The marker is in an HTML comment, which by the registry’s documentation is stripped from a crate’s README.
   *[other] The README’s `mcp-name` marker has another name or other spacing.
}
    .remedy = Put `{ $marker }` on a line of its own, and publish a new release of the package.
    .title = The README does not prove ownership
    .name = README marker missing or different
    .why = The registry looks for it in the README of the published release, and answers 400 without it.
    .example = `mcp-name: io.github.sample/tides.`

registry-version-ahead = The package’s version is { $version } here, but only { $local } in `package.json`. The registry answers 400 unless { $version } is published.
    .remedy = Use { $local }, or raise `package.json` and publish the package first.
    .title = { $count ->
        [one] 1 package version is
       *[other] { $count } package versions are
    } ahead of `package.json`
    .name = Package version ahead
    .why = The registry asks npm for exactly this release.
    .example = 1.3.0 in `server.json`, 1.2.0 in `package.json`.

registry-version-forgotten = `package.json` is at { $local }, but both versions in `server.json` are behind it: 400 if { $version } is already listed; otherwise it lists old code.
    .remedy = Raise the top-level version and the package’s version to { $local }.
    .title = `server.json` was not raised with `package.json`
    .name = Versions not raised
    .why = Each version can be listed only once, and `npm version` does not touch `server.json`.
    .example = 1.2.0 twice in `server.json`, 1.2.1 in `package.json`.

## Advice

registry-version-behind = The package’s version is { $version } here, but { $local } in `package.json`. The registry accepts that if the old release has its `mcpName`, and lists old code.
    .remedy = Raise it to { $local }.
    .title = { $count ->
        [one] 1 package version is
       *[other] { $count } package versions are
    } behind `package.json`
    .name = Package version behind
    .why = Users would install the old release under the new version, and a listed version cannot be replaced.
    .example = 1.3.0 at the top and in `package.json`, 1.2.0 in the package’s entry.

registry-top-version-differs = The top-level version is { $version }, but `package.json` has { $local }. The registry does not mind this difference, as long as { $version } is not listed yet.
    .remedy = Make them equal, unless you mean to update only the listing.
    .title = The top-level version differs from `package.json`
    .name = Top-level version differs
    .why = Users see one version and install another.
    .example = 3.0.0 at the top, 1.2.0 everywhere else.

registry-package-version-differs = The package’s version is { $version }, but { $local ->
    [true] `package.json` has
   *[false] the top-level version is
} { $other }. The registry does not compare them; it answers 400 only if { $version } is not published with its proof.
    .remedy = Check that this is the release that users should get.
    .title = { $count ->
        [one] 1 package version differs
       *[other] { $count } package versions differ
    }
    .name = Package version differs
    .why = A version that was forgotten lists old code without any error.
    .example = 1.3.0 at the top, 1.2.0 in a PyPI entry.

registry-loose-version = `{ $version }` passes the registry’s test for ranges, but names no single release. For a package, it may or may not resolve.
    .remedy = Name one release, such as `1.2.0`.
    .title = { $count ->
        [one] 1 version names
       *[other] { $count } versions name
    } no single release
    .name = Loose version
    .why = The listing would not say which code it stands for.
    .example = `*`, `beta`, `>=1.0.0 <2.0.0`

registry-package-name-differs = This entry is for `{ $identifier }`, but `package.json` is that of `{ $name }`, so its release and `mcpName` were not checked.
    .remedy = Correct `identifier`, or paste that package’s `package.json`.
    .title = { $count ->
        [one] 1 entry names
       *[other] { $count } entries name
    } another package than `package.json`
    .name = Other package name
    .why = If the identifier is a slip, the registry finds no package or someone else’s, and answers 400.
    .example = `tides` in `server.json`, `@sample/tides` in `package.json`.

registry-unpublishable-package = `package.json` { $kind ->
    [missing] has no `{ $key }` as a string, so that was not compared
    [private] is marked private, so npm will not publish it
   *[syntax] is not plain JSON in line { $line }, so npm cannot read it
}.
    .remedy = Correct it, or paste the `package.json` that you publish.
    .title = npm would not publish this `package.json`
    .name = `package.json` cannot be published
    .why = The registry lists only packages that are published.
    .example = `"private": true`

registry-old-key = `{ $key }` is not part of today’s layout, so `mcp-publisher` drops it without a word.
    .remedy = { $kind ->
        [renamed] Use `{ $new }` instead.
       *[removed] Remove it; the registry sets this itself.
    }
    .title = { $count ->
        [one] 1 key is
       *[other] { $count } keys are
    } outdated
    .name = Old key name
    .why = A listing can go out without its variables or secret flags, whatever `$schema` says. A direct request gets 422.
    .example = `environment_variables`

registry-dropped-key = The registry does not know `{ $key }` here, so `mcp-publisher` drops it without a word.
    .remedy = { $typo ->
        [true] You may mean `{ $near }`.
       *[false] Remove it, or move it into `_meta` under `{ $near }`.
    }
    .title = { $count ->
        [one] 1 key
       *[other] { $count } keys
    } would be dropped
    .name = Dropped key
    .why = Its content never reaches the listing. A direct request gets 422.
    .example = `"license": "MIT"`

registry-repeated-key = `{ $key }` appears again further on, and only the last one counts.
    .remedy = Keep one of them.
    .title = { $count ->
        [one] 1 key is
       *[other] { $count } keys are
    } overridden
    .name = Repeated key
    .why = A change to the first one has no effect.
    .example = Two `version` keys after a merge.

registry-unnamed-input = An environment variable or header has no `name`, and would be listed with an empty one.
    .remedy = Add its `name`.
    .title = { $count ->
        [one] 1 variable or header has
       *[other] { $count } variables or headers have
    } no name
    .name = Variable or header without a name
    .why = No client can set it. A direct request gets 422.
    .example = `"environmentVariables": [{"{"}"isSecret": true{"}"}]`

registry-owner-differs = The name needs the GitHub account `{ $account }`, but the repository belongs to `{ $owner }`.
    .remedy = { $case ->
        [true] Spell the name exactly as GitHub shows the account, or the answer is 403.
       *[false] Check which of them you log in as; GitHub Actions logs in as the repository’s owner.
    }
    .title = The repository’s owner differs from the namespace
    .name = Owner differs from the namespace
    .why = GitHub ignores letter case in addresses, but the registry does not in names.
    .example = `io.github.sampleorg/tides` with the repository `SampleOrg/tides`.

registry-doubtful-login = { $kind ->
    [capitals] The domain `{ $identity }` has capitals, and the registry appears to use a domain as typed.
    [pages] The registry may refuse a DNS or HTTP login for `{ $identity }`; that is uncertain.
   *[none] `{ $identity }` is neither a GitHub account’s namespace nor a reversed domain that you could own.
}
    .remedy = { $kind ->
        [capitals] Use lower case, in the login and in the name.
        [pages] Log in with GitHub instead.
       *[none] Start the name with `io.github.ACCOUNT/` or, for example.com, with `com.example/`.
    }
    .title = The login for this name may not work
    .name = Doubtful login
    .why = The login may fail, or the publish may get 403.
    .example = A DNS login for `Example.com`.

registry-private-remote = `{ $host }` is a private address. The registry took such remotes when last checked, but a stricter rule has been proposed.
    .remedy = Give the public address, or list a local server under `packages`.
    .title = { $count ->
        [one] 1 remote has
       *[other] { $count } remotes have
    } a private address
    .name = Private remote
    .why = Users outside your network cannot reach it.
    .example = `https://192.168.1.20/mcp`

registry-gitlab-subgroup = The repository is in a GitLab subgroup. That is expected to pass, but only since a recent change.
    .remedy = If you get 422, leave `repository` out and use `websiteUrl`.
    .title = The repository is in a GitLab subgroup
    .name = GitLab subgroup
    .why = Subgroups were refused until summer 2026; whether the change is live is unconfirmed.
    .example = `https://gitlab.com/sample/tools/tides`

registry-deprecated-schema = The schema `{ $version }` is deprecated, though still accepted.
    .remedy = Use `{ $schema }`, and keep `mcp-publisher` up to date.
    .title = `$schema` is deprecated
    .name = Deprecated `$schema`
    .why = Today’s layout applies whatever the version, and old versions have been refused before.
    .example = `…/schemas/2025-09-29/server.schema.json`

registry-needless-base-url = `registryBaseUrl` must equal the ecosystem’s public default character for character, which Lupe does not check.
    .remedy = Leave it out; the default then applies.
    .title = { $count ->
        [one] 1 base URL is
       *[other] { $count } base URLs are
    } not needed
    .name = Needless base URL
    .why = The field can only repeat the default or cause a 400.
    .example = An npm package with `registryBaseUrl`.

registry-key-case = `{ $key }` is read as `{ $known }`.
    .remedy = Spell it that way.
    .title = { $count ->
        [one] 1 key is
       *[other] { $count } keys are
    } in other letter case
    .name = Letter case of a key
    .why = The registry forgives it, but editors and other readers of the file do not.
    .example = `websiteURL`

registry-icon-size = This icon size is not in the form that the schema wants.
    .remedy = Write it like `48x48`, or `any`.
    .title = { $count ->
        [one] 1 icon size is
       *[other] { $count } icon sizes are
    } malformed
    .name = Icon size
    .why = Publishing accepts it, but `mcp-publisher validate` does not.
    .example = `"sizes": ["48"]`

registry-files-swapped = `server.json` and `package.json` are in each other’s boxes, and were read as what they are.
    .remedy = Nothing needs to change.
    .title = The two files are swapped
    .name = Files swapped
    .why = Line numbers refer to the box that each file is in.
    .example = `package.json` pasted as `server.json`, and the other way round.
