#!/usr/bin/env bash
# Runs the README's two commands on a clone of this checkout's last commit, in a folder with a space and
# Korean letters in its name, with an empty Maven cache.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet "file://$(git -C "$(dirname "$0")" rev-parse --show-toplevel)" "$work/새 폴더"
cd "$work/새 폴더"
export MAVEN_OPTS="-Dmaven.repo.local=$work/maven ${MAVEN_OPTS:-}" RINGSIDE_HOME=$work/home

xvfb-run -a bash -c './ringside & timeout 900 xdotool search --sync --name "Demo cluster"; found=$?; kill $!; exit $found'
./check
