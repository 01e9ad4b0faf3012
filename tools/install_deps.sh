#!/usr/bin/env bash
# Installs what the build and the tests lack, on Debian and Ubuntu; elsewhere it names what is missing.
# CXX is the compiler with the site's flags, LAPACK_LIBS the site's link line, and LAPACK_PACKAGE what provides it.
# MPFR_LIBS is MPFR's link line.
set -euo pipefail

# builds SOURCE LIBRARIES: whether a program that starts with SOURCE compiles and links.
builds() { printf '%s\nint main() {}\n' "$1" | $CXX -x c++ - -x none -o /dev/null $2 2>/dev/null; }

install() {
  [ $# -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Please install your system's equivalent of: $*" >&2
    exit 1
  fi
  echo "Installing $*"
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

command -v "${CXX%% *}" >/dev/null || install g++

missing=()
builds 'extern "C" void dgemm_(), dlange_(); void (*used[])() = {dgemm_, dlange_};' "$LAPACK_LIBS" ||
  missing+=("$LAPACK_PACKAGE")
builds '#include <gtest/gtest-message.h>' '-lgtest' || missing+=(libgtest-dev)
builds '#include <mpfr.h>' "$MPFR_LIBS" || missing+=(libmpfr-dev)
install "${missing[@]}"
