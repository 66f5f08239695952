#!/usr/bin/env bash
# Times a launcher (default: the checkout's): the median of five starts. Needs a display and xdotool.
set -euo pipefail
ringside=${1:-$(dirname "$0")/../ringside}
RINGSIDE_HOME=$(mktemp -d)
export RINGSIDE_HOME
trap 'rm -rf "$RINGSIDE_HOME"' EXIT

now() { date +%s%3N; }

shell() {
  local began
  began=$(now)
  "$ringside" shell -e "SELECT * FROM shop.orders" >/dev/null
  echo $(($(now) - began))
}

window() {
  local began
  began=$(now)
  "$ringside" &
  until xdotool search --onlyvisible --name Ringside >/dev/null 2>&1; do
    kill -0 $! || exit 1
    sleep 0.02
  done
  echo $(($(now) - began))
  sleep 2
  kill $!
  wait $! || true
}

shell >/dev/null
for face in shell window; do
  echo "$face: $(for _ in 1 2 3 4 5; do "$face"; done | sort -n | sed -n 3p) ms"
done
