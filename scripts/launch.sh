# Sourced by the launchers.

# Java reads its arguments and file names in the locale's encoding,
# and an ASCII locale would lose every other letter.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

# The JVM loads all of a start-up cache, so the commands have one without the window's classes.
case ${1:-} in
  shell | serve | nodetool | bench | --version | --help) face=cli ;;
  *) face=window ;;
esac
