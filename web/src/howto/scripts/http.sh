# Streamable HTTP to $URL. curl leaves out a header without a value, and sends no token to another host.
HEADERS=$(mktemp)
trap 'rm -f "$HEADERS" "$HEADERS.new"' EXIT
post() {
  SESSION=$(grep -i '^mcp-session-id:' "$HEADERS" | head -1 | cut -d: -f2- | tr -d ' \r')
  curl -sSgL --post301 --post302 --max-time 180 -D "$HEADERS.new" "$URL" -d "$1" \
    -H 'Content-Type: application/json' -H 'Accept: application/json, text/event-stream' \
    -H "Authorization:${MCP_TOKEN:+ Bearer $MCP_TOKEN}" -H "Mcp-Session-Id:$SESSION" \
    -H "MCP-Protocol-Version:$VERSION" -H "Mcp-Method:${META:+ $2}" &&
    echo && cat "$HEADERS.new" >>"$HEADERS" && { grep -E '^HTTP/[0-9.]+ [45]' "$HEADERS.new" || true; }
}
fetch() { post "$1" "$2"; }
