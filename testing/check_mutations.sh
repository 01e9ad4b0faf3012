#!/usr/bin/env bash
# Breaks the rounding test on purpose, in a scratch copy, and confirms that the tests notice each time.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r Makefile mk control docs include interface magmablas testing tools "$scratch"
[ ! -f make.inc ] || cp make.inc "$scratch"
cd "$scratch"

sources='$(call sources,testing/oracle testing/unit/support) $(UNIT_HARNESS)'
sources+=' testing/unit/reductions/bound_test.cpp testing/unit/reductions/known_cases_test.cpp'
build() { make -s BUILD=build BACKEND=cpu CXXFLAGS=-O0 TEST_OPT=-O0 UNIT_SOURCES="$sources" build/bin/unit_tests >/dev/null; }
run_tests() { build/bin/unit_tests --gtest_filter='*Bound*:KnownCases.*/d_cpu' --gtest_fail_fast --gtest_color=no >log 2>&1; }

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
mutate "no exact pass" magmablas/reductions/cpu/reduce_whole.hpp 'settled = is_settled(bracket);' 'settled = true;'
mutate "half the error bound" magmablas/rounding/bracket.hpp 'kBoundInflation = 1 + 0x1p-10;' 'kBoundInflation = 0.5;'
