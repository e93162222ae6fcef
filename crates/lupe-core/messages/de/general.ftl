list-and = und
list-more = { $count ->
    [one] 1 weiteres
   *[other] { $count } weitere
}

json-type = { $type ->
    [null] null
    [boolean] ein Boolean
    [number] eine Zahl
    [integer] eine ganze Zahl
    [string] ein String
    [array] ein Array
   *[object] ein Objekt
}
