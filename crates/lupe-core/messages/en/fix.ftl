fix-tools = { $count ->
    [one] 1 tool
   *[other] { $count } tools
}

fix-unused-definitions = Drop { $places ->
        [one] 1 unused definition
       *[other] { $places } unused definitions
    } in { $tools }
    .why = No `$ref` leads to them, even indirectly, so they have no effect on validation.
fix-generated-titles = Drop { $places ->
        [one] 1 generated `title`
       *[other] { $places } generated `title` keys
    } in { $tools }
    .why = They only repeat a name, such as that of their parameter. The tool’s own title stays.
fix-indentation = Strip the indentation of { $places ->
        [one] 1 description
       *[other] { $places } descriptions
    } in { $tools }
    .why = Only the indentation from the source code is removed. The wording and nested lists stay as they are.
fix-nulls = Drop { $places ->
        [one] 1 field or hint that is
       *[other] { $places } fields and hints that are
    } null in { $tools }
    .why = In these fields, null only means “not set”, and strict clients refuse it. A null inside a schema is data and stays.
fix-empty-properties = Add an empty `properties` to { $tools } without parameters
    .why = OpenAI’s API refuses a schema without `properties`. The tool accepts the same arguments as before.

fix-held-poisoned = { $names } { $count ->
    [one] has a poisoning finding and is left as it is.
   *[other] have poisoning findings and are left as they are.
} Fixing the catalog would not change what the server does, and could remove the evidence.
fix-held-repeated-key = { $names } { $count ->
    [one] has a key that occurs twice in one object, and is left as it is.
   *[other] have keys that occur twice in one object, and are left as they are.
} Decide which value is meant, then paste the list again.
fix-incomplete = A page of the list is missing, so the fixed catalog lacks its tools too.

fix-gap-unchanged = { $count } unchanged entries
fix-gap-dropped = { $count ->
    [one] 1 more entry is dropped
   *[other] { $count } more entries are dropped
}
fix-gap-more = The diff ends here. The fixed catalog has all changes.

fix-masked = The catalog holds a credential. The fixed catalog has asterisks in its place.
