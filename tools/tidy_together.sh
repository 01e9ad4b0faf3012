#!/usr/bin/env bash
# Usage: tidy_together.sh SOURCE... -- COMPILER_FLAG...
# Runs CLANG_TIDY on sources of one folder and language. Reading the headers takes most of its time, so sources are
# joined into as few units as their private names allow. A unit that fails is checked again file by file, which
# decides.
set -euo pipefail
sources=()
while [ "$1" != -- ]; do sources+=("$1"); shift; done
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints a line for each unit. A source joins the first that has none of the names in its unnamed namespace.
units() {
  awk 'function place(  unit, name, fits) {
         for (unit = 1; ; ++unit) {
           fits = 1
           for (name in names) if ((unit, name) in taken) fits = 0
           if (fits) break
         }
         for (name in names) taken[unit, name] = 1
         members[unit] = members[unit] " " source
         split("", names)
       }
       FNR == 1 { if (source) place(); source = FILENAME; private = 0 }
       /^namespace \{/ { private = 1; next }
       /^\}  \/\/ namespace$/ { private = 0 }
       /^int main\(/ { names["main"] = 1 }
       private && !/^(template|TEST|INSTANTIATE|static_assert)/ && match($0, /^[a-zA-Z_[][^(={;]*/) {
         name = substr($0, 1, RLENGTH)
         sub(/ : .*|\[[^][]*\] *$/, "", name); sub(/ +$/, "", name); sub(/.*[^a-zA-Z0-9_]/, "", name)
         if (name != "" && name != "kRegistered") names[name] = 1
       }
       END { place(); for (unit in members) print members[unit] }' "$@"
}

tidy() { ${CLANG_TIDY:-clang-tidy} --quiet --config-file=.clang-tidy "$1" -- "${flags[@]}"; }
flags=("$@" -iquote "${sources[0]%/*}")
joined=$work/joined.${sources[0]##*.}
status=0
while read -ra unit; do
  if [ ${#unit[@]} -gt 1 ]; then
    # A definition also restarts the search for repeated includes.
    awk 'FNR == 1 { print "#undef kRegistered\n#define kRegistered kRegistered" ++count } 1' "${unit[@]}" >"$joined"
    ! tidy "$joined" >"$work/log" 2>&1 || continue
    echo "Checking ${unit[*]} one by one, after: $(grep -m 1 -o 'error: .*' "$work/log")"
  fi
  for source in "${unit[@]}"; do tidy "$source" || status=1; done
done < <(units "${sources[@]}")
exit $status
