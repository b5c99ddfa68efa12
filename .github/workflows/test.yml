name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn --batch-mode --no-transfer-progress verify
      - name: Run the Action on this repository
        uses: ./
        with:
          sarif: target/droplint.sarif
      - name: Run the Windows launcher
        if: runner.os == 'Windows'
        shell: pwsh
        run: '& (Resolve-Path target/droplint-*/droplint-*/bin/lint.cmd) .'
