# Builds every package for a tag and attaches them to a draft release. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archives:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: mvn --batch-mode --no-transfer-progress verify
      - name: Check that the tag is the version in pom.xml
        run: test -f "target/droplint-${GITHUB_REF_NAME#v}.tar.gz"
      - run: node packaging/npm/build.js
      - name: Gather what is the same on every platform
        run: |
          mkdir packages
          cp target/droplint.jar target/*.tar.gz target/*.zip target/npm/droplint-[0-9]*.tgz packages
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: packages

  # jlink links only for the platform that it runs on.
  runtime:
    needs: archives
    strategy:
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-15-intel, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Temurin, because a distribution's own JDK needs that distribution's libraries.
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - run: mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package
      - run: node packaging/npm/build.js
      - uses: actions/download-artifact@v5
        with:
          name: archives
          path: target/packages
      - name: Try the runtime with the package that is released
        run: |
          npm install --global --offline ./target/packages/*.tgz ./target/npm/droplint-runtime-*.tgz
          droplint .
      - uses: actions/upload-artifact@v4
        with:
          name: runtime-${{ matrix.os }}
          path: target/npm/droplint-runtime-*.tgz

  draft:
    needs: runtime
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* "$RUNNER_TEMP/SHA256SUMS"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
