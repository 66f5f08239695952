# Sourced by ./ringside and ./check.

# Sets JAVA_HOME to a JDK 25, or fails if there is none.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/.jdks/* \
    "${HOME:-}"/.sdkman/candidates/java/* "$(jdk_on_path)"; do
    if [ -x "$home/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
      export JAVA_HOME=$home
      return 0
    fi
  done
  return 1
}

jdk_on_path() {
  local javac
  javac=$(command -v javac) && javac=$(readlink -f "$javac") && echo "${javac%/bin/javac}"
}

no_jdk="Ringside needs JDK 25, and none was found.
Install one (sudo apt install openjdk-25-jdk, or Temurin 25 from https://adoptium.net),
or set JAVA_HOME to its folder."

# Maven's own libraries make JDK 25 print warnings that say nothing about this project.
maven() {
  MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}" \
    mvn -B -Dstyle.color=never "$@"
}
