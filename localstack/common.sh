#!/usr/bin/env bash
# What the scripts in this folder share. It points every AWS tool at loopback, with dummy keys.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
eval "$(localstack/services env)"
export NO_PROXY=127.0.0.1${NO_PROXY:+,$NO_PROXY}

readonly sam_version=1.170.0 cargo_lambda_version=1.9.2
readonly target=${CARGO_TARGET_DIR:-$PWD/target}
readonly tools=${XDG_CACHE_HOME:-$HOME/.cache}/glovebox/sam-$sam_version
# What `up` deployed, and how.
# shellcheck disable=SC2034
readonly state=$target/localstack-${AWS_ENDPOINT_URL##*:}

readonly aws_packages=(--locked --all-features --package=glovebox{,-app,-functions,-pipelines,-store})

# With a test among its targets, this shares every compiled crate with those packages' tests.
build_binaries() {
    cargo build "${aws_packages[@]}" --bins --test lambda
}

# The SAM command line, and with it boto3 for the Python scripts.
install_sam() {
    [[ ! -e $tools/installed ]] || return 0
    echo "Installing the SAM command line in $tools"
    python3 -m venv --clear "$tools"
    "$tools/bin/pip" install --quiet --disable-pip-version-check --no-compile "aws-sam-cli==$sam_version"
    touch "$tools/installed"
}

install_cargo_lambda() {
    "$tools/bin/pip" install --quiet --disable-pip-version-check "cargo-lambda==$cargo_lambda_version"
}

compose() {
    docker compose --file localstack/compose.yaml "$@"
}
