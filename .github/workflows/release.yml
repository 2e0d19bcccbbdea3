name: Release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        # The action downloads the archives by these names.
        include:
          - { runner: ubuntu-24.04, platform: linux-amd64, format: tar.gz }
          - { runner: ubuntu-24.04-arm, platform: linux-aarch64, format: tar.gz }
          - { runner: macos-15, platform: macos-aarch64, format: tar.gz }
          - { runner: macos-15-intel, platform: macos-x86_64, format: tar.gz }
          - { runner: windows-2025, platform: windows-amd64, format: zip }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      PLATFORM: ${{ matrix.platform }}
      FORMAT: ${{ matrix.format }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: mvn -B package -Dstandalone -Dmaven.test.skip
      - name: Run the demo from the archive
        run: |
          name=feed-audit-${GITHUB_REF_NAME#v}-$PLATFORM
          mkdir release
          mv "target/$name.$FORMAT" release || { echo "::error::Is the tag the version in pom.xml?"; exit 1; }
          if [ "$FORMAT" = zip ]; then
            unzip -q "release/$name.zip"
            "./$name/feed-audit.cmd" demo
          else
            tar -xzf "release/$name.tar.gz"
            "./$name/feed-audit" demo
          fi
          grep -q ,replace,rediscovered, reports/demo/feed_check_result.csv
          if [ "$PLATFORM" = linux-amd64 ]; then mv "target/feed-audit-${GITHUB_REF_NAME#v}".{tar.gz,zip} release; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: release
          if-no-files-found: error

  publish:
    needs: [test, build]
    # One system's failure must not hold back the archives of the others.
    if: ${{ !cancelled() && needs.test.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
          path: release
      - run: bash .github/publish release
        env:
          GH_TOKEN: ${{ github.token }}
