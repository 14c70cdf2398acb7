name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  TUNNEL_CLIENT_VERSION: v0.0.19

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # `sha256` is that of the tunnel-client-runtime archive for the platform.
        include:
          - platform: linux-amd64
            runner: ubuntu-24.04
            app: dist/linux-unpacked/steward-desktop
            desktop: xvfb-run -a dbus-run-session --
            sha256: a43beae6f08505a1b6751057d02797baa70a88ef7f9eb5dfd03a55b6b29116ad
          - platform: darwin-arm64
            runner: macos-15
            app: dist/mac-arm64/Steward.app/Contents/MacOS/Steward
            sha256: 225760584563a1ad6ee72585bc001bae34a7141d73246a117ceed284090590cc
          - platform: darwin-amd64
            runner: macos-15-intel
            app: dist/mac/Steward.app/Contents/MacOS/Steward
            sha256: e19e52f92e34f7502db87e54e6a1f5429e1828ca1cb5a821b05dc563e56fe2f4
          - platform: windows-amd64
            runner: windows-2025
            app: dist/win-unpacked/Steward.exe
            sha256: e8962891696bccc05f27c47cf0f383fed127e955c1b0f4866471e3d0851f2fdd

    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - name: Install a tray and a proxy for the tests
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y caddy trayer xdotool
      - name: Install a proxy for the tests
        if: runner.os == 'macOS'
        run: brew install caddy

      - run: npm ci
      - run: npm run lint && npm run typecheck
      - run: npm test
      - run: npm run build
      - name: Test the app
        run: ${{ matrix.desktop }} npm run e2e

      - name: Download tunnel-client
        env:
          ARCHIVE: tunnel-client-runtime-${{ env.TUNNEL_CLIENT_VERSION }}-${{ matrix.platform }}.zip
          SHA256: ${{ matrix.sha256 }}
        run: |
          mkdir -p dist && cd dist
          curl -fsSLO "https://github.com/openai/tunnel-client/releases/download/$TUNNEL_CLIENT_VERSION/$ARCHIVE"
          test "$(openssl dgst -sha256 -r "$ARCHIVE" | cut -c1-64)" = "$SHA256"
          unzip -j "$ARCHIVE" -d tunnel-client
          test -f tunnel-client/LICENSE
          test -f tunnel-client/NOTICE
          tunnel-client/tunnel-client-runtime --version

      - name: Package, signing where the secrets exist
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ secrets.MAC_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          WIN_CSC_LINK: ${{ secrets.WINDOWS_CERTIFICATE }}
          WIN_CSC_KEY_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          # A secret that does not exist arrives as an empty variable, which would be taken for a path.
          for name in CSC_LINK WIN_CSC_LINK APPLE_ID APPLE_APP_SPECIFIC_PASSWORD APPLE_TEAM_ID; do
            [ -n "${!name}" ] || unset "$name"
          done
          npm run dist -- --publish never -c.extraMetadata.homepage="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"

      - name: Test the packaged app
        env:
          STEWARD_APP: ${{ matrix.app }}
        run: ${{ matrix.desktop }} npm run e2e:packaged

      - uses: actions/upload-artifact@v7
        with:
          name: steward-${{ matrix.platform }}
          path: |
            dist/*.dmg
            dist/*.exe
            dist/*.AppImage
            dist/*.deb
          if-no-files-found: error
