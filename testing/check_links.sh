#!/usr/bin/env bash
# Fails if a relative link in the docs leads to no file or no heading, or if the README links to a page nowhere.
set -euo pipefail
export LC_ALL=C
status=0
fail() { echo "$*" >&2; status=1; }

prose() { sed '/^ *```/,/^ *```/d' "$1"; }
links() { prose "$1" | sed 's/`[^`]*`//g' | grep -oE '\]\([^):]+\)' | sed 's/^](//; s/)$//'; }
# As GitHub makes them from the headings.
anchors() { prose "$1" | sed -nE 's/^#+ //p' | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

for page in README.md docs/*/*.md; do
  for link in $(links "$page"); do
    path=${link%%#*}
    file=$(dirname "$page")/${path:-${page##*/}}
    if [ ! -e "$file" ]; then
      fail "$page: $link leads to no file"
    elif [ "$link" != "$path" ] && ! grep -qxF -- "${link#*#}" <(anchors "$file"); then
      fail "$page: $link leads to no heading"
    fi
  done
  [ "$page" = README.md ] || grep -qF "]($page)" README.md || fail "README.md has no link to $page"
done
[ $status != 0 ] || echo "The docs' links are in order."
exit $status
