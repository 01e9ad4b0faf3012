#!/usr/bin/env bash
# Breaks the library on purpose, in a scratch copy, and confirms that the tests notice each time.
# Usage: check_mutations.sh cpu|gpu BUILD, where BUILD has the unit tests. Only what a mutation touches is rebuilt.
#        check_mutations.sh patterns, which builds nothing and only checks that each mutation still applies.
set -euo pipefail

# Usage: for_each_mutation COMMAND, which gets SIDE NAME FILE OLD NEW. OLD must be in FILE exactly once.
for_each_mutation() {
  local bracket=magmablas/rounding/bracket.hpp bound='kBoundInflation = 1 + 0x1p-10;'
  $1 cpu "no exact pass" magmablas/reductions/cpu/reduce_whole.hpp 'settled = is_settled(bracket);' 'settled = true;'
  $1 cpu "half the error bound" $bracket "$bound" 'kBoundInflation = 0.5;'
  $1 gpu "no exact pass" magmablas/reductions/cuda/whole_kernel.cuh '!is_settled(bracket)' false
  $1 gpu "half the error bound" $bracket "$bound" $'kBoundInflation = 0x1p-10 + 1\n#ifdef __CUDA_ARCH__\n- 0.5\n#endif\n;'
}

stale=0
applies() {
  [ "$(grep -oF -- "$4" "$3" | wc -l)" = 1 ] || { echo "$2 ($1): $3 must have exactly one: $4" >&2; stale=1; }
}
for_each_mutation applies
[ $stale = 0 ] || exit 1
side=$1
[ "$side" != patterns ] || { echo "Every mutation applies."; exit; }

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/build"
cp -a Makefile README.md control docs examples include interface magmablas mk testing tools "$scratch"
[ ! -f make.inc ] || cp -a make.inc "$scratch"
cp -a "$2/obj" "$2/stamps" "$scratch/build"
cd "$scratch"
find build/obj -name '*.d' -exec sed -i '1s|^[^ ]*obj/|build/obj/|' {} +

if [ "$side" = cpu ]; then
  filter='*Bound*:KnownCases.*/d_cpu'
  # The kernels stay as they are.
  find build/obj -name '*.cu.*d' -delete
else
  filter='DroppedTerm.*:KnownCases.*/d_gpu'
fi
build() { make -s BUILD=build KIND_CXXFLAGS=-O0 build/bin/unit_tests >/dev/null; }
run_tests() { build/bin/unit_tests --gtest_filter="$filter" --gtest_fail_fast --gtest_color=no >log 2>&1; }

mutate() {
  [ "$1" = "$side" ] || return 0
  local original
  original=$(<"$3")
  printf '%s\n' "${original/"$4"/"$5"}" >"$3"
  build
  ! run_tests || { echo "$2: no test failed" >&2; exit 1; }
  echo "$2: $(grep -m1 '^\[  FAILED  \]' log || echo 'the tests crashed')"
  printf '%s\n' "$original" >"$3"
}

build
run_tests || { cat log; echo "the tests fail even without a mutation" >&2; exit 1; }
for_each_mutation mutate
