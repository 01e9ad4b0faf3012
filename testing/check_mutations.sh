#!/usr/bin/env bash
# Breaks the rounding test on purpose, in a scratch copy, and confirms that the tests notice each time.
# Usage: check_mutations.sh cpu|gpu BUILD, where BUILD has the unit tests. Only what a mutation touches is rebuilt.
set -euo pipefail
side=$1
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

# mutate NAME FILE OLD NEW
mutate() {
  local original
  original=$(<"$2")
  [[ $original == *"$3"* ]] || { echo "$2 no longer has: $3" >&2; exit 1; }
  printf '%s\n' "${original/"$3"/"$4"}" >"$2"
  build
  if run_tests; then
    echo "$1: no test failed" >&2
    exit 1
  fi
  echo "$1: $(grep -m1 '^\[  FAILED  \]' log || echo 'the tests crashed')"
  printf '%s\n' "$original" >"$2"
}

build
run_tests || { cat log; echo "the tests fail even without a mutation" >&2; exit 1; }
bracket=magmablas/rounding/bracket.hpp
bound='kBoundInflation = 1 + 0x1p-10;'
if [ "$side" = cpu ]; then
  mutate "no exact pass" magmablas/reductions/cpu/reduce_whole.hpp 'settled = is_settled(bracket);' 'settled = true;'
  mutate "half the error bound" $bracket "$bound" 'kBoundInflation = 0.5;'
else
  mutate "no exact pass" magmablas/reductions/cuda/whole_kernel.cuh '!is_settled(bracket)' false
  mutate "half the error bound" $bracket "$bound" $'kBoundInflation = 0x1p-10 + 1\n#ifdef __CUDA_ARCH__\n- 0.5\n#endif\n;'
fi
