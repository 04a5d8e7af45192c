name: Rust
description: Installs the one toolchain that every workflow uses
runs:
  using: composite
  steps:
    - shell: bash
      env:
        VERSION: 1.95.0
      run: |
        rustup toolchain install "$VERSION" --profile minimal --component clippy,rustfmt
        rustup default "$VERSION"
