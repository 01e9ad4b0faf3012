#!/usr/bin/env bash
# Breaks the library on purpose, in a scratch copy, and confirms that the tests notice each time.
# Usage: check_mutations.sh cpu|gpu BUILD, where BUILD has the unit tests. Only what a mutation touches is rebuilt.
#        check_mutations.sh patterns, which builds nothing and only checks that each mutation still applies.
set -euo pipefail

# Usage: for_each_mutation COMMAND, which gets SIDE NAME FILE OLD NEW. OLD must be in FILE exactly once.
# The tests that must notice are in $tests.
for_each_mutation() {
  local bracket=magmablas/rounding/bracket.hpp bound='kBoundInflation = 1 + 0x1p-10;' dense=magmablas/dense
  local tests='*Bound*:KnownCases.*/d_cpu'
  $1 cpu "no exact pass" magmablas/reductions/cpu/whole_engine.hpp 'if (is_settled(bracket)) return' 'if (true) return'
  $1 cpu "half the error bound" $bracket "$bound" 'kBoundInflation = 0.5;'
  tests='DenseOrder.LongSides/d_cpu'
  $1 cpu "gemm's segments added in reverse" $dense/cpu/product.cpp 'sums[(s * entries) + place]' \
    'sums[((count - 1 - s) * entries) + place]'
  tests='DenseOrder.LongVectors/d_cpu'
  $1 cpu "gemv's tree depends on the threads" $dense/cpu/engines.cpp \
    '<< ceil_log2(leaves / (2 * kSpansPerThread * threads));' '* threads;'
  tests='DenseOrder.StoredDigests/d_cpu'
  $1 cpu "another block size in QR" $dense/qr.cpp 'kLeastBlock = 32;' 'kLeastBlock = 64;'

  tests='DroppedTerm.*:KnownCases.*/d_gpu'
  $1 gpu "no exact pass" magmablas/reductions/cuda/whole_kernel.cuh '!is_settled(bracket)' false
  $1 gpu "half the error bound" $bracket "$bound" $'kBoundInflation = 0x1p-10 + 1\n#ifdef __CUDA_ARCH__\n- 0.5\n#endif\n;'
  tests='DenseOrder.LongSides/d_gpu'
  $1 gpu "gemm's segments added without FMA" $dense/cuda/product.cu 'plus_scaled(value, job.alpha, loaded[n])' \
    'plus(value, times(job.alpha, loaded[n]))'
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
objects=$(realpath "$2/obj")
cp -a Makefile README.md control docs examples include interface magmablas mk testing tools "$scratch"
[ ! -f make.inc ] || cp -a make.inc "$scratch"
cp -a "$2/obj" "$2/stamps" "$scratch/build"
cd "$scratch"
find build/obj -name '*.d' -exec sed -i '1s|^[^ ]*obj/|build/obj/|' {} +

# On the CPU, the kernels stay as they are.
[ "$side" = gpu ] || find build/obj -name '*.cu.*d' -delete

build() { make -s BUILD=build KIND_CXXFLAGS=-O0 UNIT_FAMILIES="dense exact reductions" build/bin/unit_tests >/dev/null; }
run_tests() { build/bin/unit_tests --gtest_filter="$tests" --gtest_fail_fast --gtest_color=no >log 2>&1; }

passes() {
  [ "$1" = "$side" ] && [ "$tests" != "${passed:-}" ] || return 0
  run_tests && grep -q '^\[       OK \]' log || { cat log; echo "$tests must pass without a mutation" >&2; exit 1; }
  passed=$tests
}

mutate() {
  [ "$1" = "$side" ] || return 0
  local text object
  text=$(<"$3")
  mv "$3" original
  printf '%s\n' "${text/"$4"/"$5"}" >"$3"
  touch -r "$3" mutated
  build
  ! run_tests || { echo "$2: no test failed" >&2; exit 1; }
  echo "$2: $(grep -m1 '^\[  FAILED  \]' log || echo 'the tests crashed')"
  # The file gets back its date, and its objects need not be compiled again.
  mv original "$3"
  for object in $(find build/obj -name '*.o' -newer mutated -printf '%P\n'); do
    cp -p "$objects/$object" "build/obj/$object"
  done
}

build
for_each_mutation passes
for_each_mutation mutate
