#!/usr/bin/env bash
# Usage: smoke.sh FAMILY_PROGRAM [FLAG...]
# Runs every tester of a family with -c, in one process, and checks that bad flags are refused.
set -u
family=$1
testers=$("$family" --list) || exit

fail() {
  printf '%s\nFAILED: %s\n' "$output" "$1"
  exit 1
}

output=$("$family" -c -l --quick --cold-iters 0 -n 0 -n 1 -n 67 -n 260 "${@:2}" 2>&1) || fail "$family"
rows=$output
for tester in $testers; do
  routine=${tester##*testing_}
  grep -A 2 "^% $routine on " <<<"$rows" | grep -q ' ok$' || fail "$family printed no row for $routine"
done
tester=${family%/*}/$tester

# Usage: refuses MESSAGE FLAG...
refuses() {
  output=$(LC_ALL=C "$tester" "${@:2}" 2>&1)
  [ $? = 2 ] && grep -qF -- "$1" <<<"$output" || fail "$tester ${*:2} should have said: $1"
}
output=$("$tester" --help) && grep -q -- --range <<<"$output" || fail "$tester --help"
refuses "--no-such-flag" --no-such-flag
refuses "requires an argument" -n
refuses "'12x' is not an integer" -n 12x
refuses "'-5' is not an integer" -n -5
refuses "is not an integer" -n 99999999999999999999
refuses "is neither n nor start:end:step" -n 1:5
refuses "never reaches its end" -n 1:5:0
refuses "never reaches its end" -n 5:1:1
refuses "never reaches its end" -n 0:8:x2
refuses "has 4 dimensions" -n 1,2,3,4
refuses "--niter: '0' is not an integer from 1" --niter 0
refuses "'disk' is not one of host|pinned|managed|device" --residency disk
refuses "unexpected argument '100'" 100
echo "$(wc -l <<<"$testers") testers of ${family##*/} ok"
