# Thin recipes: plain cargo always works too.

set positional-arguments

# List the recipes
default:
    @just --list --unsorted

# Run the tests; they need only Rust, and say what they skip
test *args:
    cargo test "$@"

# Play a game, such as `just play ep1/tower --bot solution.py`
play *args:
    cargo run --quiet --release -- play "$@"

# Write our bot to target/submission.rs
bundle:
    cargo run --quiet --release -- bundle -o target/submission.rs

# Test a bot now, and again on each save, such as `just watch solution.py -e 2`
watch bot *args:
    @cd {{ quote(invocation_directory()) }} && cargo run --quiet --release --manifest-path {{ quote(justfile_directory() / "Cargo.toml") }} -- test --watch --bot "$@"

# Measure jumps and speed; see docs/benchmarks.md
bench:
    cargo bench --quiet -p shadows-bot -p shadows-engine
    cargo bench --quiet -p shadows-referee --bench speed --bench warm --bench review --bench tracing
    cargo bench --quiet -p shadows-solvers

# Check the format and the lints of the Rust code
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings

# Lint and type-check all the other languages
lint-others: node-modules
    .ci/lint-others

# Test the HTML pages in headless Chromium and Firefox
browser: node-modules
    cargo build --quiet
    node --test report/pages/tests/all.mjs

# Make docs/replay.png from a shipped record
picture: node-modules
    cargo build --quiet
    node report/pages/tests/screenshot.mjs

# Build the playground and serve it on this machine; see docs/playground.md
playground port="8000": site
    playground/node_modules/.bin/esbuild --servedir=target/site --serve="127.0.0.1:$1"

# Test the playground in headless Chromium and Firefox, or in those that $BROWSERS names
playground-test: site node-modules
    cargo build --quiet
    node --test playground/tests/every.mjs

# Time the playground's hunts, side by side with the built site in the folder `baseline` if one is given
playground-bench *baseline: site node-modules
    node playground/tests/speed.mjs "$@"

# Make docs/playground.png
playground-picture: site node-modules
    node playground/tests/screenshot.mjs

# Build the wheel and the archive for this kind of machine
dist dir="target/dist":
    .ci/dist "$1"

# Install by cargo, pip, uvx and pipx, and run each outside the checkout
check-install *way:
    .ci/check-install "$@"

[private]
node-modules:
    @cd report && { [ node_modules -nt package-lock.json ] || npm ci --silent; }

[private]
site:
    @playground/build target/site
