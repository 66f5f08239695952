# Sourced by the launchers.

# Java reads its arguments and file names in the locale's encoding,
# and an ASCII locale would lose every other letter.
case $(locale charmap 2>/dev/null) in
  ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
esac

# The JVM keeps all of a start-up cache in memory and loads it all, so a server and a dump have small ones of their own.
case ${1:-} in
  serve | bench) cache=serve ;;
  sstable) cache=sstable ;;
  *) cache=general ;;
esac
