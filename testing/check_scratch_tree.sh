# For the checks of the build system: enters a scratch tree that has the makefiles' core and a library of one
# function, so that a build takes a second.
set -euo pipefail
unset MAKEFLAGS MAKELEVEL
work=$(realpath "$(mktemp -d)")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/tree/{control/queues,interface,testing}
cp -r --parents Makefile include mk/core mk/install.mk packaging tools control/routing/thresholds.hpp interface/exports.map \
  "$work/tree"
sources=$PWD
cd "$work/tree"
echo 'extern "C" int magma_init() { return 0; }' >control/queues/library.cpp

fail() { echo "${0##*/}: $*" >&2; exit 1; }

# refused WORDS MAKE_ARGUMENT...: make must fail with a message that has WORDS.
refused() {
  local output
  ! output=$(make "${@:2}" 2>&1) && [[ $output == *"$1"* ]] || fail "make ${*:2} was not refused for $1: $output"
}
