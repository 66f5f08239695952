# A tag such as v0.1.0 runs the checks, builds each system's packages, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, because a package runs only where the system is at least as new as its builder's.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - name: Check, and build the .deb and the archive
        if: runner.os == 'Linux'
        run: sudo --preserve-env=CI,JAVA_HOME ./check
      - name: Build the .msi or the .dmg
        if: runner.os != 'Linux'
        run: mvn -B -Pinstaller -DskipTests package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          if-no-files-found: error
          path: |
            installer/target/*.deb
            installer/target/*.tar.gz
            installer/target/*.msi
            installer/target/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
