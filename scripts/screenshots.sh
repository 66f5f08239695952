#!/usr/bin/env bash
# Takes the manual's screenshots again, by walking through the tour. Needs xvfb-run, xdotool and ImageMagick.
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

click() {
  xdotool mousemove "$1" "$2" click 1
  sleep 1
}

# Opens a new demo cluster in the theme, and runs the tour up to the write that node3 misses.
begin() {
  rm -rf "${RINGSIDE_HOME:?}"/*
  echo "theme=$1" >"$RINGSIDE_HOME/settings.properties"
  ./ringside &
  local window
  window=$(xdotool search --sync --onlyvisible --name 'Demo cluster')
  sleep 4
  xdotool windowfocus "$window"
  press ctrl+Return
  press Down Down Down Down ctrl+Return
  press Down ctrl+Return
  press Down ctrl+Return
}

finish() {
  xdotool mousemove 100 800
  sleep 1
  import -window root -strip "docs/images/$1.png"
  press ctrl+q
  wait
}

./ringside --version
mkdir -p docs/images

begin DARK
click 338 372
finish replicas

begin LIGHT
press Down Down Down Down Down ctrl+Return
press Down Down Down ctrl+Return
press Down Down Down ctrl+Return
click 480 372
finish storage

begin DARK
press ctrl+n
for line in "NODETOOL truncatehints;" "START NODE node3;" "CONSISTENCY ALL;" "SELECT * FROM shop.orders WHERE customer = 'ada';"; do
  xdotool type "$line"
  press Return
done
press ctrl+shift+Return
click 410 372
finish trace
