# The older HTTP transport: $URL is a stream of answers, whose first event says where to post requests.
AUTH="Authorization:${MCP_TOKEN:+ Bearer $MCP_TOKEN}"
PIPES=$(mktemp -d)
mkfifo "$PIPES/out"
curl -sSgLNf --max-time 180 "$URL" -H 'Accept: text/event-stream' -H "$AUTH" >"$PIPES/out" &
PID=$!
exec 4<"$PIPES/out"
while IFS= read -r LINE <&4; do case $LINE in data:*) break ;; esac; done
# Only the path is taken from the server, so the token goes to no other host.
ENDPOINT=$(printf '%s\n' "$URL" | cut -d/ -f1-3)/$(printf '%s\n' "$LINE" | tr -d '\r' | sed -E 's|^data: *(https?://[^/]*)?/?||')
post() { curl -sSgLf -o /dev/null "$ENDPOINT" -H 'Content-Type: application/json' -H "$AUTH" -d "$1"; }
