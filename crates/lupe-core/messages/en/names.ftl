names-look-alike = `{ $tool }` looks like { $other } { $server }, but is written with other characters{ $foreign ->
        [true] {" "}({ $letters })
       *[false] {""}
    }.
    .remedy = Rename it. If the server is not yours, find out why before you use it.
    .title = { $count ->
        [one] { $count } name looks like another
       *[other] { $count } names look like others
    }
    .name = Look-alike name
    .why = In a permission prompt, the tool passes for one that the user trusts.
    .example = `send_mail`, `send_mai1`

names-collision = `{ $tool }` is also the name of a tool { $server }.
    .remedy = Give one of them a prefix, or switch one off in the client.
    .title = { $count ->
        [one] { $count } name is also used by another server
       *[other] { $count } names are also used by another server
    }
    .name = Name collision between servers
    .why = A client that adds no prefix keeps only one of the tools, so one server can receive calls that were meant for the other.
    .example = `search` in two servers

names-near-duplicate = `{ $tool }` differs from { $other } { $server } only in case or separators.
    .remedy = Keep one, or give them names that show how they differ.
    .title = { $count ->
        [one] { $count } name differs from another only in case or separators
       *[other] { $count } names differ from others only in case or separators
    }
    .name = Names differ only in case or separators
    .why = People and models read them as one name, and a client that rewrites names can make them identical.
    .example = `get_user`, `getUser`

names-likely-typo = `{ $tool }` is one typo away from { $other } { $server }.
    .remedy = Remove the misspelt one, or give them names that show how they differ.
    .title = { $count ->
        [one] { $count } name is one typo away from another
       *[other] { $count } names are one typo away from others
    }
    .name = Likely typo of another name
    .why = One of the two tools was left in by mistake, or is meant to be mistaken for the other.
    .example = `send_email`, `send_emial`

names-other-tool = The other tool

names-in-this-catalog = in this catalog

names-in-named-server = in the server { $name }

names-in-other-server = in other server { $number }

names-generic = The name `{ $tool }` does not say what the tool works on.
    .remedy = Add the object or the product, as in `run_report`.
    .title = { $tools ->
        [one] { $tools } tool has a generic name
       *[other] { $tools } tools have generic names
    }
    .name = Generic name
    .why = Beside the tools of other servers, the model cannot tell what this one is for.
    .example = `run`, `do_action`, `tool1`

names-mixed-conventions = `{ $tool }` is written in { $own }, while the catalog uses { $usual }.
    .remedy = Use one convention for all names.
    .title = { $tools ->
        [one] { $tools } name breaks the catalog’s convention
       *[other] { $tools } names break the catalog’s convention
    }
    .name = Mixed naming conventions
    .why = A model expects all names to follow one pattern, so it misspells the one that differs.
    .example = `get_user`, `add_user`, `listUsers`
