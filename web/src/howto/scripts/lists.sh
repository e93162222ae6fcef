# Asks for every list, page by page, and prints each request and answer.
# It needs `post MESSAGE` and `fetch REQUEST METHOD`, which prints the answer.
ID=70000 META= VERSION=
ask() {
  ID=$((ID + 1))
  REQUEST='{"jsonrpc":"2.0","id":'$ID',"method":"'$1'","params":{'$META${META:+${2:+,}}$2'}}'
  printf '%s\n' "$REQUEST"
  ANSWER=$(fetch "$REQUEST" "$1") || { printf '%s\n' "$ANSWER"; echo "No answer to $1." >&2; exit 1; }
  printf '%s\n' "$ANSWER"
}
# The value of a string member outside the list, as JSON.
member() {
  printf '%s' "$ANSWER" | tr -d '\r\n' |
    sed -nE 's/"(tools|prompts|resources|resourceTemplates)": *\[.*\]//; s/.*"'$1'": *("([^"\\]|\\.)*").*/\1/p'
}
list() {
  CURSOR=
  while ask "$1" "${CURSOR:+\"cursor\":$CURSOR}"; NEXT=$(member nextCursor); [ -n "$NEXT" ]; do
    if [ "$NEXT" = "$CURSOR" ] || [ $ID -gt 71000 ]; then break; fi
    CURSOR=$NEXT
  done
}
ask initialize '"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"lupe","version":"1"}'
case $ANSWER in
  *'"result"'*)
    VERSION=$(member protocolVersion | tr -cd '0-9-')
    (post '{"jsonrpc":"2.0","method":"notifications/initialized"}' >/dev/null) ;;
  # From protocol version 2026-07-28 on there is no handshake.
  *)
    VERSION=2026-07-28
    META='"_meta":{"io.modelcontextprotocol/protocolVersion":"'$VERSION'","io.modelcontextprotocol/clientCapabilities":{}}'
    ask server/discover '' ;;
esac
HELLO=$ANSWER
list tools/list
case $HELLO in *'"prompts"'*) list prompts/list ;; esac
case $HELLO in *'"resources"'*) list resources/list; list resources/templates/list ;; esac
