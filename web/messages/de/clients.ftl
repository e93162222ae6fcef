clients =
    .server-name = Dein Name für den Server
    .details = Details, Stand
    .more-causes = +{ $count } weitere
    .evidence = Beleg:
    .untick = Nimm bei Clients, die dich nicht interessieren, den Haken weg. Sie lösen dann keine Befunde aus.
    .grid = Betroffene Tools
