#!/usr/bin/env bash
# make keeps the blanks before a comment or a line's end, and the quotes around a value, as part of the value.
# For each file, prints its name if it has none of these, and otherwise the name of a temporary copy without them.
set -euo pipefail
trim() {
  sed -E 's/^([^#]*=[^#]*[^[:space:]\\#]|[^#]*=)[[:blank:]]+#/\1#/; s/[[:space:]]+$//
          s/^([^#=]*=[[:blank:]]*)("([^"]*)"|'\''([^'\'']*)'\'')(#.*)?$/\1\3\4/' "$1"
}
for file; do
  if trim "$file" | cmp -s - "$file"; then
    echo "$file"
  else
    trim "$file" >"${copy:=$(mktemp --suffix="-${file##*/}")}"
    echo "$copy"
    unset copy
  fi
done
