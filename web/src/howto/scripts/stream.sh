# Reads answers from the process $PID on descriptor 4, and ends that process with all that it started.
stop() { for CHILD in $(pgrep -P $1); do stop $CHILD; done; kill $1; }
(sleep 180 && stop $PID) >/dev/null 2>&1 3>&- 4<&- &
TIMER=$!
trap '{ stop $TIMER; stop $PID; rm -r "$PIPES"; } 2>/dev/null' EXIT
trap 'exit 1' INT TERM
fetch() {
  post "$1" || return
  while IFS= read -r LINE <&4; do
    printf '%s\n' "$LINE"
    case $LINE in *"\"id\":$ID"* | *"\"id\": $ID"*) return 0 ;; esac
  done
  return 1
}
