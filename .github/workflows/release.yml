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
  archive:
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
        include:
          # The program needs the glibc that it was built with. This image has 2.35, which docs/guide/installing.md promises.
          - os: ubuntu-24.04
            container: buildpack-deps:jammy
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - if: matrix.container
        uses: actions/setup-node@v7
        with:
          node-version: 24
      - if: matrix.container
        name: Install rustup
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: ./.github/actions/rust
      - run: tools/build-archive archives
      - run: tools/try-archives archives
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: python -m pip install --constraint python/requirements-dev.txt maturin
      - run: tools/build-wheel archives
      - name: Try the wheel
        run: |
          python -m pip install archives/*.whl
          python -c 'import battleship_engine as bs; assert bs.odds().exact'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: archives
  publish:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: ls archives/battleship-"${GITHUB_REF_NAME#v}"-*
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --notes-file docs/guide/installing.md --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
