list-and = and
list-more = { $count } more

# Takes the name of a JSON type as $type.
json-type = { $type ->
    [null] null
    [boolean] a boolean
    [number] a number
    [integer] an integer
    [string] a string
    [array] an array
   *[object] an object
}
