#!/usr/bin/env bash
# Takes the manual's pictures again, by walking through the tour. Needs xvfb-run, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
[ "${1:-}" = --on-display ] || exec xvfb-run -a -s '-screen 0 1440x900x24' scripts/screenshots.sh --on-display

RINGSIDE_HOME=$(mktemp -d)
export RINGSIDE_HOME
trap 'rm -rf "$RINGSIDE_HOME"' EXIT

press() {
  xdotool key "$@"
  sleep 1
}

# Shows a view through the palette, and goes back to the editor.
show() {
  press F1
  xdotool type "$1"
  press Return
  press ctrl+2
}

# Opens a new demo cluster in the theme, and runs the tour's SELECT.
begin() {
  rm -rf "${RINGSIDE_HOME:?}"/*
  echo "theme=$1" >"$RINGSIDE_HOME/settings.properties"
  ./ringside &
  local window
  window=$(xdotool search --sync --onlyvisible --name 'Demo cluster')
  sleep 3
  xdotool windowfocus "$window" mousemove 100 800
  press ctrl+Return
}

shoot() { import -window root -strip "$1"; }

stop_node3() { press Down Down Down Down ctrl+Return; }

miss_a_write() {
  press Down ctrl+Return
  press Down ctrl+Return
}

start_node3() { press Down Down Down Down Down ctrl+Return; }

quit() {
  press ctrl+q
  wait
}

./ringside --version
mkdir -p docs/images

begin DARK
show Replicas
shoot "$RINGSIDE_HOME/1.png"
stop_node3
shoot "$RINGSIDE_HOME/2.png"
miss_a_write
shoot "$RINGSIDE_HOME/3.png"
start_node3
sleep 1
shoot "$RINGSIDE_HOME/4.png"
convert -delay 200 "$RINGSIDE_HOME"/[12].png -delay 400 "$RINGSIDE_HOME"/[34].png +dither -layers Optimize docs/images/healing.gif
quit

begin LIGHT
stop_node3
miss_a_write
start_node3
press Down Down Down ctrl+Return
press Down Down Down ctrl+Return
show Storage
shoot docs/images/storage.png
quit

begin DARK
stop_node3
miss_a_write
press ctrl+n
for line in "NODETOOL truncatehints;" "START NODE node3;" "CONSISTENCY ALL;" "SELECT * FROM shop.orders WHERE customer = 'ada';"; do
  xdotool type "$line"
  press Return
done
press ctrl+shift+Return
show Trace
shoot docs/images/trace.png
quit
