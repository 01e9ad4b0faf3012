#!/usr/bin/env bash
# Prints the variables that the given files set without exporting, and that neither they nor the build read.
export LC_ALL=C
assigned() { sed -nE 's/^[[:space:]]*(override +)?([[:alnum:]_-]+)[[:space:]]*[:?+!]*=.*/\2/p' "$@"; }
used() {
  grep -rhoE '\$[({][[:alnum:]_]+|(ifn?def|export|given,) *[[:alnum:]_]+' "$@" Makefile mk control/routing/thresholds.hpp |
    grep -oE '[[:alnum:]_]+$'
}
comm -23 <(assigned "$@" | sort -u) <(used "$@" | sort -u)
