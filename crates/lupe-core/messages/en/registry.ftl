## The answer

registry-verdict =
    .refused = The registry would refuse this with { $status }.
    .expected = The registry is expected to refuse this with { $status }, by a recent rule that may not be live yet.
    .duplicate = The registry would refuse this with 400 if { $version } is already listed. If not, it would list an old release of your package.
    .template-refused = This `server.json` is a template. The registry would refuse it with { $status } as it is, so paste the file that your release job writes.
    .template = This `server.json` looks like a template. Paste the file that your release job writes.
    .unread = No answer yet: { $readme ->
        [true] the README
       *[false] the package file
    } cannot be read. Correct it or clear its box.
    .lagging = The top-level version is behind the package’s, so { $version } is probably listed already. If it is, the registry would refuse this with 400.
    .lead = { $complete ->
        [true] The registry would accept this (200)
       *[false] The registry would refuse nothing that was checked so far
    }
    .old-code = { $lead }, but the listing would name an old release of your package.
    .versions-differ = { $lead }, but the versions differ.
    .warnings = { $lead }, but there are warnings.
    .incomplete = No problem found so far. Not checked: { $topics }.
    .accepted = The registry would accept this (200), as far as can be checked offline.

registry-topic =
    .login = your login
    .ownership = who owns the package
    .release = the package’s release
    .base-url = the base URL

registry-diff-gap = From line { $line }
registry-resolves = Fixes: { $problem }
registry-afterwards = After these corrections: { $verdict }

registry-note =
    .later = Later stages fail too, with { $statuses }. All causes are listed below.
    .local = `mcp-publisher` stops with a parse error before it sends anything. A direct request to the registry gets 400.
    .unused = `{ $file }` was not used, because `server.json` lists no package of type `{ $type }`.
    .large = Lupe offers no corrected file above { $size } KiB.
    .assumed = { $packages ->
        [true] This answer assumes that the version is not listed yet, and that the package is published exactly as pasted. If you changed `mcpName` or the README after publishing, publish a new version of the package first.
       *[false] This answer assumes that the version is not listed yet.
    }

registry-gap =
    .login = { $needs } Any other login gets 403. Enter the login that you really use, instead of copying it from the server’s name.
    .any-login = The registry answers 403 unless your login covers the server’s name.
    .npm = The npm package `{ $package }` must have the server’s name as `mcpName`, and be published at the listed version. Its `package.json` shows both.
    .package-file = `{ $package }` must be published at the listed version, with its README. Its `{ $file }` shows both.
    .readme = The README of `{ $package }` must contain `{ $marker }`.{ $named ->
        [true] {" "}The package is published with { $files }.
       *[false] {""}
    }
    .other-release = `{ $file }` does not describe the release that `server.json` names, so Lupe cannot tell whether that release exists and proves ownership.
    .image = The image must be public and have the label `{ $label }="{ $name }"`. Lupe cannot read an image; `docker inspect` shows its labels.
    .base-url = Lupe cannot tell whether `registryBaseUrl` is exactly the public default. Remove the field; the default then applies.

registry-next =
    .login = Enter your login
    .paste = Paste { $file }

registry-covers = This login covers names that start with `{ $namespace }/`{ $subdomains ->
    [true] {" "}or `{ $namespace }.`
   *[false] {""}
}.

registry-needs =
    .github = This name needs a GitHub login as `{ $identity }`, in exactly this letter case, or GitHub Actions in a repository of that owner. For an organisation, one of its Owners must log in with `--token` and a token that has `read:org`.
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
    .failed = fails: { $status }
    .not-checked = not checked
    .not-checkable = online only
    .empty = none given

registry-stage-size =
    .name = Size
    .checks = Whether the request has at most 1 MiB.

registry-stage-json =
    .name = JSON
    .checks = Whether the file is plain JSON.

registry-stage-shape =
    .name = Shape
    .checks = Whether required fields are there, with the right type, length and form.

registry-stage-token =
    .name = Token
    .checks = Whether your login is still valid. It lasts five minutes, so log in right before you publish.

registry-stage-namespace =
    .name = Namespace
    .checks = Whether your login covers the part of the server’s name before the slash.

registry-stage-meaning =
    .name = Fields
    .checks = Whether `$schema`, versions, URLs, transports and arguments are allowed.

registry-stage-meta =
    .name = Metadata
    .checks = Whether your block in `_meta` is small enough.

registry-stage-packages =
    .name = Packages
    .checks = Whether each package has the right fields, is published, and names this server as its owner.

registry-stage-database =
    .name = Duplicates
    .checks = Whether this version is new, and no other server lists the same remote URL. Only the registry knows.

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
    .readme-file = README in { $files }
    .readme-inline = README in the file itself
    .no-readme = no README
    .no-version = no fixed version
    .no-package = defines no package
    .needs-server = add `server.json` to have it checked

registry-wrong-box = This looks like { $home ->
    [server] a `server.json`
    [package] a `{ $file }`
    [readme] a README
   *[other] a tool list
}. Move it to the matching box.

registry-package-file =
    .unknown = This is not a `package.json`, `pyproject.toml` or `Cargo.toml`. Paste one of them, or leave this box empty.
    .not-an-object = This is JSON, but not an object, so it is not a `package.json`. Paste the whole file.
    .invalid-toml = This is not valid TOML: { $detail }. Correct this place, or paste the whole file again.
    .other-toml = This is TOML, but it has no `[project]`, `[tool.poetry]` or `[package]` table. Paste the whole `pyproject.toml` or `Cargo.toml`.
    .too-large = This TOML file has over 1 MiB, or over 2,000 dots in its keys. Paste only the table `[project]`, `[tool.poetry]` or `[package]`.

registry-exhibit =
    .in-file = In `{ $file }`
    .entry = The package’s entry in `server.json`
    .replace = Replace that value in `package.json` with
    .insert = Insert this before `"name"` in `package.json`
    .marker = The line to add
    .filled-in = The URL as the registry reads it

## Refusals

registry-request-too-large = The request would have about { $size } bytes, and the registry reads at most { $limit }.
    .remedy = Move long texts to a web page and link it in `websiteUrl`.
    .title = `server.json` is too large
    .name = Request too large
    .why = The registry answers 413 to more than 1 MiB.
    .example = A manual of 2 MB in an argument’s `description`.

registry-not-json = `server.json` { $kind ->
    [encoding] is not in UTF-8
    [surrogate] has half a character: a `\u` escape for one half of a surrogate pair
    [comment] has a comment
    [comma] has a trailing comma
    [quotes] has curly, single or missing quotes
    [surroundings] has text around the JSON
   *[syntax] is not plain JSON
} (line { $line }, column { $column }). Lupe can read that, but `mcp-publisher` cannot.
    .remedy = { $kind ->
        [encoding] Save the file as UTF-8.
        [surrogate] Remove the escape, or write the whole character. Cutting a text in the middle of an emoji causes this.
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
   *[slash] The name does not consist of two parts separated by one slash.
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
    .why = The registry answers 422, even where a browser would understand the address.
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

registry-namespace-not-granted = Your login covers names that start with `{ $granted }`, but this one starts with `{ $written }`{ $kind ->
    [case] , and letter case counts.
    [subdomain] , and an HTTP login covers no subdomains.
    [unreversed] , and the domain must be written backwards.
   *[other] .
}
    .remedy = { $kind ->
        [case] Start the name with `{ $granted }`, here and in each package’s `mcpName`, README or image label.
        [subdomain] Log in by DNS, or start the name with `{ $granted }/`.
        [unreversed] Start the name with `{ $granted }/`.
        [none] Start the name with `{ $granted }/`.
       *[other] Start the name with `{ $granted }/`, or change the login. { $needs }
    }
    .title = The login does not cover the name
    .name = Login does not cover the name
    .why = The registry answers 403, and `mcp-publisher validate` does not check this.
    .example = `io.github.sampleorg/tides` with a login as `SampleOrg`.

registry-unknown-schema = { $kind ->
    [none] `$schema` names no version of the server schema.
    [newer] The schema `{ $version }` is newer than any that Lupe knows. It may be a real release; if not, it is refused.
   *[unknown] The registry does not know the schema `{ $version }`.
}
    .remedy = { $kind ->
        [newer] Check that it exists, or use
       *[other] Use
    } `{ $schema }`.
    .title = `$schema` is unknown
    .name = Unknown `$schema`
    .why = The registry answers 422 unless the URL names a dated version that it knows.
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
    .why = The registry answers 422 to other hosts, to the `git+https` form that `package.json` uses, and to links to a folder.
    .example = `git+https://github.com/sample/tides.git`

registry-empty-repository = `repository` has neither `url` nor `source`. By a recent rule, that is expected to fail.
    .remedy = Fill in both, or leave `repository` out.
    .title = `repository` is empty
    .name = Empty repository
    .why = It used to pass. The registry’s source code now answers 422; it is not confirmed that this is deployed.
    .example = `"repository": {"{"}{"}"}`

registry-invalid-subfolder = `subfolder` is not a clean relative path.
    .remedy = Write it like `servers/tides`: ASCII letters, digits, `-`, `_` and `.`, with no slash at either end and no `.` or `..` as a segment.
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
    .why = The registry fills each variable with a sample value of its own, not with your default, and answers 422 if the result is not allowed.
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
    .remedy = Give the flag alone, such as `--port`, and put what follows it into `value`.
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
    .why = It used to pass. The registry’s source code now answers 422; it is not confirmed that this is deployed.
    .example = `{"{"}"type": "positional"{"}"}`

registry-meta-too-large = Your block in `_meta` is too large: { $size } of { $limit } bytes.
    .remedy = Cut { $excess } { $excess ->
        [one] byte
       *[other] bytes
    }. Each `<`, `>` and `&` counts as six bytes; indentation does not count.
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

registry-foreign-base-url = `registryBaseUrl` is not the address of the public registry for this package type, and no other is allowed.
    .remedy = Publish the package to the public registry, and remove the field.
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
    [owner] names an owner that the registry refuses
   *[other] is not the address of a release’s file
}.
    .remedy = { $kind ->
        [letters] Give the file the ending `.mcpb`.
        [owner] Use a GitHub owner of up to 39 letters, digits and inner hyphens, without `_` or `.`.
        [gitlab] Write `https://gitlab.com/PROJECT/-/releases/TAG/downloads/FILE`, with no slash in TAG or FILE, not even as `%2F`.
       *[other] Write `https://github.com/OWNER/NAME/releases/download/TAG/FILE`, with no slash in TAG or FILE, not even as `%2F`.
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
    [case] `mcpName` in `package.json` is `{ $found }`, but it must be `{ $name }`: letter case counts.
   *[other] `mcpName` in `package.json` is `{ $found }`, which is not the server’s name.
}
    .remedy = Set it to `{ $name }`. A published release cannot be changed, so if this version is on npm already, raise it, publish again, and name the new version in `server.json`.
    .title = The npm package does not name this server in `mcpName`
    .name = `mcpName` missing or different
    .why = This is how a package proves that it belongs to the server. The registry reads it from the published release, and answers 400 unless it equals the server’s name.
    .example = `"mcpName": "@sample/tides"`

registry-no-readme-proof = { $kind ->
    [missing] The README has no line with `mcp-name`.
    [runs-on] In the README, a character follows the server’s name directly. Even a full stop is read as part of the name.
    [comment] The `mcp-name` line is in an HTML comment. The registry reads a crate’s README as rendered, without comments.
   *[other] The README’s `mcp-name` line has another name, or not exactly one space after the colon.
}
    .remedy = Put `{ $marker }` on a line of its own{ $source ->
        [inline] {" "}in `readme.text` of `pyproject.toml`
        [file] {" "}in { $file }
       *[unknown] {""}
    }. A published release cannot be changed, so publish a new version and name that in `server.json`.
    .title = The README does not name this server
    .name = `mcp-name` missing or different in the README
    .why = This is how a PyPI, NuGet or Cargo package proves that it belongs to the server. The registry looks for it in the published release, and answers 400 without it.
    .example = `mcp-name: io.github.sample/tides.`

registry-readme-not-published = { $type ->
    [pypi] `pyproject.toml` has no `readme`, so the package is published without one, even if a `README.md` exists.
   *[cargo] `Cargo.toml` has `readme = false`, so the crate is published without one.
} The registry would find no `mcp-name` line.
    .remedy = Set `readme = "README.md"`, and publish a new version.{ $type ->
        [pypi] {" "}An `mcp-name` in `description` does not count.
       *[cargo] {""}
    }
    .title = The package is published without its README
    .name = README not published
    .why = The README is the package’s only proof that it belongs to the server, so the registry very likely answers 400.
    .example = A `[project]` table without `readme`.

registry-impossible-version = { $type ->
    [pypi] No release on PyPI can have the version `{ $version }`.
   *[cargo] No crate can have the version `{ $version }`.
}
    .remedy = { $type ->
        [pypi] Write it as PyPI shows it, such as `1.2.0` or `1.2.0rc1`, with no `+` part.
       *[cargo] Write three numbers without a `v`, such as `1.2.0`.
    }
    .title = { $count ->
        [one] 1 package version
       *[other] { $count } package versions
    } cannot exist
    .name = Impossible package version
    .why = The registry looks up exactly this release, and answers 400 when it finds none.
    .example = `1.2.0-nightly` for a PyPI package.

registry-version-ahead = `server.json` names version { $version } of the package, but `{ $file }` is only at { $local }.
    .remedy = Raise `{ $file }` to { $version } and publish the package first. If your release job sets that version, paste the file as it is published.
    .title = { $count ->
        [one] 1 package version is
       *[other] { $count } package versions are
    } probably not published yet
    .name = Package version not published
    .why = The registry looks up exactly this release, and answers 400 when it finds none.
    .example = 1.3.0 in `server.json`, 1.2.0 in `package.json`.

registry-version-forgotten = `{ $file }` is at { $local }, but the top-level version and the package’s version in `server.json` are both older. { $version } is probably listed already.
    .remedy = Raise both to { $local }. This does not apply if your release job sets them.
    .title = The package has a new version, but `server.json` does not
    .name = Versions not raised
    .why = Each version can be listed only once, and tools such as `npm version` do not touch `server.json`. A duplicate gets 400.
    .example = 1.2.0 twice in `server.json`, 1.2.1 in `package.json`.

## Advice

registry-version-behind = `server.json` names version { $version } of the package, but `{ $file }` is at { $local }. The registry accepts the old release if it has its proof of ownership, and answers 400 if not.
    .remedy = Raise it to { $local }. This does not apply if your release job sets it.
    .title = { $count ->
        [one] 1 entry names
       *[other] { $count } entries name
    } an old release of the package
    .name = Old package version
    .why = Users would install the old release under the new version, and a listed version cannot be replaced.
    .example = 1.3.0 at the top and in `package.json`, 1.2.0 in the package’s entry.

registry-placeholder = `{ $key }` holds the placeholder `{ $placeholder }`. { $refused ->
    [true] The registry fills nothing in, and would answer { $status }.
   *[false] The registry would take it as it stands.
}
    .remedy = If a release job fills this in, paste the file that it writes. Otherwise write the real value.
    .title = { $count ->
        [one] 1 value is a placeholder
       *[other] { $count } values are placeholders
    }
    .name = Placeholder in a template
    .why = Many projects commit a template and fill in versions and hashes just before they publish. Only the filled-in file shows what the registry will answer.
    .example = `"version": "${"{"}VERSION{"}"}"`
    .limit = Recognises `${"{"}X{"}"}`, `$X`, `$(X)`, `{"{{"}X{"}}"}`, `__X__`, `<X>` and the version 0.0.0. An old version left in a template looks like a forgotten one.

registry-byte-order-mark = `server.json` starts with a byte order mark, an invisible character that some Windows editors add.
    .remedy = Save it as UTF-8 without BOM.
    .title = `server.json` starts with a byte order mark
    .name = Byte order mark
    .why = Older releases of `mcp-publisher` stop at it, and a direct request gets 400. Lupe predicts the answer to the rest of the file.
    .example = A file written by `Out-File -Encoding utf8` in Windows PowerShell.

registry-top-version-differs = The top-level version is { $version }, but the package is at { $other }. { $lags ->
    [true] If you have published { $version } before, the registry refuses it as a duplicate (400).
   *[false] The registry allows that, as long as { $version } is not listed yet.
}
    .remedy = { $lags ->
        [true] Raise it to { $other }, and with every release from now on. This does not apply if your release job sets it.
       *[false] Make them equal, unless you mean to update only the listing.
    }
    .title = The top-level version differs from the package’s
    .name = Top-level version differs
    .why = Each top-level version can be listed only once. Users also see one version and install another.
    .example = 1.0.0 at the top, 1.6.2 in the only package.

registry-package-version-differs = This entry names version { $version }, but { $local ->
    [true] `{ $file }` has
   *[false] the top-level version is
} { $other }. The registry does not compare them. It answers 400 only if { $version } is not published with its proof of ownership.
    .remedy = Check that this is the release that users should get.
    .title = { $count ->
        [one] 1 package version differs
       *[other] { $count } package versions differ
    }
    .name = Package version differs
    .why = If you forgot to raise it, users get an old release, and nothing reports an error.
    .example = 1.3.0 at the top, 1.2.0 in a PyPI entry.

registry-loose-version = `{ $version }` names no single release. The registry does not refuse it as a range, but may find no package under it.
    .remedy = Name one release, such as `1.2.0`.
    .title = { $count ->
        [one] 1 version names
       *[other] { $count } versions name
    } no single release
    .name = Vague version
    .why = The listing would not say which code it stands for.
    .example = `*`, `beta`, `>=1.0.0 <2.0.0`

registry-package-name-differs = This entry is for `{ $identifier }`, but `{ $file }` is for `{ $name }`, so the two were not compared.
    .remedy = { $respelt ->
        [true] Spell `identifier` exactly like the package: `{ $name }`.
       *[false] Correct `identifier`, or paste the `{ $file }` of that package. The name of a command that the package installs does not count.
    }
    .title = { $count ->
        [one] 1 entry names
       *[other] { $count } entries name
    } another package than the pasted one
    .name = Other package name
    .why = If the identifier is a mistake, the registry finds no package or someone else’s, and answers 400.
    .example = `tides` in `server.json`, `@sample/tides` in `package.json`.

registry-unpublishable-package = `{ $file }` { $kind ->
    [missing] has no `{ $key }` as a string, so the package cannot be published
    [version] has a version in a form that cannot be published
    [private] forbids publishing the package to the public registry
   *[syntax] is not plain JSON in line { $line }, so npm cannot read it
}.
    .remedy = Correct it, or paste the `{ $file }` that you publish.
    .title = The package cannot be published as it is
    .name = Package cannot be published
    .why = The MCP Registry lists only packages that are already public, and answers 400 to others.
    .example = `"private": true`, or `publish = false`

registry-no-package-in-file = { $type ->
    [pypi] This `pyproject.toml` defines no package, so nothing was compared.
   *[cargo] This `Cargo.toml` is the root of a workspace and defines no package, so nothing was compared.
}
    .remedy = { $type ->
        [pypi] Paste the one that has the package’s `[project]` table. Lupe does not read `setup.py` or `setup.cfg`.
       *[cargo] Paste the `Cargo.toml` of the crate itself.
    }
    .title = The pasted file defines no package
    .name = No package in the file
    .why = Without the package’s name and version, a forgotten release goes unnoticed.
    .example = A `Cargo.toml` with only `[workspace]`.

registry-old-key = `{ $key }` is a key from an older format, so `mcp-publisher` silently drops it.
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

registry-dropped-key = The registry does not know `{ $key }` here, so `mcp-publisher` silently drops it.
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

registry-owner-differs = { $login ->
    [true] You gave the login `{ $account }`, but the repository’s address spells it `{ $owner }`.
   *[false] The name needs the GitHub account `{ $account }`, but the repository belongs to `{ $owner }`.
}
    .remedy = { $case ->
        [true] Look up how GitHub shows the account, and spell it exactly so. Otherwise the answer is 403.
       *[false] Check which of them you log in as. GitHub Actions logs in as the repository’s owner.
    }
    .title = The repository’s owner differs from the name
    .name = Owner differs from the name
    .why = GitHub ignores letter case in addresses, but the registry does not in names.
    .example = `io.github.sampleorg/tides` with the repository `SampleOrg/tides`.

registry-doubtful-login = { $kind ->
    [account] `{ $identity }` is not a GitHub account, so your login was not checked.
    [domain] `{ $identity }` is not a domain, so your login was not checked.
    [reversed] `{ $identity }` looks like the start of a server’s name rather than a domain, so your login was not checked.
    [capitals] The domain `{ $identity }` has capitals, and the registry appears to use a domain as typed.
    [pages] The registry may refuse a DNS or HTTP login for `{ $identity }`.
   *[none] `{ $identity }` is neither the namespace of a GitHub account nor a domain written backwards.
}
    .remedy = { $kind ->
        [account] Enter the account or organisation as GitHub shows it, such as `sample-dev`.
        [domain] Enter the domain that you log in with, such as `example.com`.
        [reversed] Enter the domain in its usual order, `{ $reversed }`. For a name that starts with `io.github`, choose GitHub as the login.
        [capitals] Use lower case, in the login and in the name.
        [pages] Log in with GitHub instead.
       *[none] Start the name with `io.github.ACCOUNT/` or, for example.com, with `com.example/`.
    }
    .title = The login may not work
    .name = Doubtful login
    .why = The login may fail, or the publish may get 403.
    .example = A DNS login for `Example.com`.

registry-private-remote = { $kind ->
    [user] The URL contains a user name or password, which would be published.
    [label] `{ $host }` is not a full domain name.
   *[private] `{ $host }` is a private address.
} The registry accepts that today, but a stricter rule has been proposed.
    .remedy = { $kind ->
        [user] Remove it, and declare a secret header instead.
       *[other] Give the public address, or list a local server under `packages`.
    }
    .title = { $count ->
        [one] 1 remote URL is
       *[other] { $count } remote URLs are
    } unfit for a public listing
    .name = Private remote
    .why = Everyone can read a listing, and should be able to reach what it names.
    .example = `https://192.168.1.20/mcp`, `https://YOUR_DOMAIN/mcp`

registry-proposed-limit = { $kind ->
    [record] The request has { $size } bytes. A limit of { $limit } has been proposed.
    [string] This text has { $size } bytes. A limit of { $limit } has been proposed.
   *[hint] This named argument has a `valueHint`. A rule has been proposed that refuses it.
}
    .remedy = { $kind ->
        [hint] Use `placeholder` or `description` instead, unless a URL variable needs the hint.
       *[other] Move long texts to a web page, and link it in `websiteUrl`.
    }
    .title = { $count ->
        [one] 1 value
       *[other] { $count } values
    } may be refused by a proposed rule
    .name = Proposed rule
    .why = The rule is not known to be live, so it does not change the predicted status.
    .example = A `description` of 5,000 bytes on an argument.
    .limit = Reported above 128 KiB for the whole file, and above 4,096 bytes for a string in `packages` or `remotes`.

registry-generic-remote = The host of this URL is a variable, so another server may list the very same text.
    .remedy = If you get 400, add something of your own to the URL, such as another name for the variable.
    .title = { $count ->
        [one] 1 remote URL
       *[other] { $count } remote URLs
    } may be taken
    .name = Generic remote URL
    .why = Only one server can list a URL, and the registry compares it as written.
    .example = `https://{"{"}host{"}"}/mcp`

registry-gitlab-subgroup = The repository is in a GitLab subgroup. That is expected to pass, but only since a recent change.
    .remedy = If you get 422, leave `repository` out and use `websiteUrl`.
    .title = The repository is in a GitLab subgroup
    .name = GitLab subgroup
    .why = Subgroups were refused until summer 2026; it is not confirmed that the change is deployed.
    .example = `https://gitlab.com/sample/tools/tides`

registry-deprecated-schema = The schema `{ $version }` is deprecated, though still accepted.
    .remedy = Use `{ $schema }`, and keep `mcp-publisher` up to date.
    .title = `$schema` is deprecated
    .name = Deprecated `$schema`
    .why = The current field names apply whatever the version, and old versions have been refused before.
    .example = `…/schemas/2025-09-29/server.schema.json`

registry-needless-base-url = `registryBaseUrl` must be exactly the address of the public registry for this package type. Lupe does not check that.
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

registry-files-swapped = `server.json` and `package.json` are in each other’s boxes. Lupe recognised both and read them correctly.
    .remedy = Nothing needs to change.
    .title = The two files are swapped
    .name = Files swapped
    .why = Line numbers refer to the box that each file is in.
    .example = `package.json` pasted as `server.json`, and the other way round.
