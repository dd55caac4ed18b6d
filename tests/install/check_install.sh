#!/usr/bin/env bash
# Usage: check_install.sh BUILD. Installs into a new folder, and uses what is there from outside the checkout.
set -euo pipefail

packaging=$(realpath "$(dirname "$0")/../../packaging")
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
export PATH=$prefix/bin:$PATH HEDDLE_CACHE_DIR=$1/test-cache
cd "$prefix/share/heddle/examples"

expect() {
    grep -q -e "$1" <<<"$2" || { echo "'$1' is missing from: $2" && exit 1; }
}

expect '"agree": true' "$(heddle run transpose.toml --against transpose_naive.hip --json)"
printf '__global__ void k() { printf("from the device"); }\nint main() { k<<<1, 1>>>(); }\n' >"$prefix/p.hip"
expect 'from the device' "$(heddle exec "$prefix/p.hip")"
expect '"native_workgroups": [1-9]' "$(HEDDLE_NATIVE=always heddle run transpose.toml --no-profile --json)"
test -x "$prefix"/lib*/heddle/heddle-compiler
expect '^.SS analyze' "$(zcat "$prefix/share/man/man1/heddle.1.gz")"
expect '^Icon=heddle' "$(cat "$prefix/share/applications/heddle.desktop")"

source "$prefix/share/bash-completion/completions/heddle"
COMP_WORDS=(heddle plan --capa) COMP_CWORD=2
_heddle heddle
expect '^--capacity$' "${COMPREPLY[*]}"

# As in the bundle, a toolchain beside the helpers is used, wherever the folder is moved.
llvm=$(dirname "$(heddle devices | awk '$1 == "llvm" { print $2 }')")
parts=$(echo "$prefix"/lib*/heddle)/bundled
mkdir -p "$parts/sysroot" "$prefix/moved here"
ln -s "$llvm" "$parts/bin"
ln -s /usr "$parts/sysroot/usr"
cp -a "$prefix"/{bin,lib*} "$prefix/moved here"
expect 'moved here/lib.*/bundled/bin/clang' "$("$prefix/moved here/bin/heddle" devices)"
expect 'from the device' "$("$prefix/moved here/bin/heddle" exec "$prefix/p.hip")"

# The bundle's check of symbol versions refuses a runner that needs as new a glibc as heddle itself does.
cp "$prefix/bin/heddle" "$prefix/heddle-runner"
expect 'heddle-runner needs GLIBC_2' "$(PYTHONPATH=$packaging /usr/bin/python3 -Bc \
    'import make_bundle as m, sys; m.check_symbol_versions([m.Path(sys.argv[1])])' "$prefix/heddle-runner" 2>&1)"

if [[ $(uname -m) == x86_64 && $1 == */build ]]; then
    expect '^GLIBC_2\.\(1[0-7]\|[0-9]\)\b' "$(grep -aoE 'GLIBC_2[.0-9]+' "$prefix/bin/heddle-runner" | sort -V | tail -1)"
fi
