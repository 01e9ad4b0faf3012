#!/usr/bin/env bash
# The work of `make clean`. Usage: clean.sh RECORD BUILD LIBDIR
# Removes the files listed in BUILD/RECORD, the links that lead to them, and the directories that this empties.
set -euo pipefail
record=$2/$1
[ -f "$record" ] || exit 0
build=$(realpath -m -- "$2")
libdir=$(realpath -m -- "$3")

# A record that came with a copied directory names the original's files.
inside() { [[ $1/ == "$build"/* || $1/ == "$libdir"/* ]]; }

declare -A made directories
while read -r file; do
  if inside "$file"; then made[$file]=1 directories[${file%/*}]=1; fi
done < <(sort -u "$record" - <<<"$record" | while read -r file; do [ -L "$file" ] || echo "$file"; done |
  xargs -d '\n' realpath -m --)

mapfile -t links < <(find "${!directories[@]}" testing -maxdepth 1 -type l 2>/dev/null)
removed=("${!made[@]}")
for link in "${links[@]}"; do
  [ -z "${made[$(realpath -m -- "$link")]:-}" ] || removed+=("$link")
done
rm -f -- "${removed[@]}"

for directory in "${!directories[@]}"; do
  while inside "$directory" && rmdir "$directory" 2>/dev/null; do directory=${directory%/*}; done
done
