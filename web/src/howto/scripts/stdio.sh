# Starts $SERVER with a pipe in each direction.
PIPES=$(mktemp -d)
mkfifo "$PIPES/in" "$PIPES/out"
(eval "$SERVER") <"$PIPES/in" >"$PIPES/out" &
PID=$!
exec 3>"$PIPES/in" 4<"$PIPES/out"
post() { printf '%s\n' "$1" >&3; }
