# Steht bei „kann“.
effect-ability = { $effect ->
        [deletes] löschen
        [runs-code] Code ausführen
        [writes-files] Dateien schreiben
        [sends] Nachrichten senden
        [pays] Geld bewegen
       *[writes] Änderungen vornehmen
    }
