# Follows "can".
effect-ability = { $effect ->
        [deletes] delete
        [runs-code] run code
        [writes-files] write files
        [sends] send messages
        [pays] move money
       *[writes] make changes
    }
