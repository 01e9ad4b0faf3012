#!/usr/bin/env bash
# Installs a source tree, builds and runs a client against the installation in every documented way, and
# uninstalls. Usage: check_install.sh SOURCE_TREE [MAKE_SETTING...]
set -euo pipefail
tree=$(realpath "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
prefix=$work/prefix
site_make() { make -s -C "$tree" prefix="$prefix" "${settings[@]}" "$@"; }
settings=("$@")
fail() { echo "check_install: $*" >&2; exit 1; }

site_make install DESTDIR="$work/stage"
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
mv "$work/stage$prefix" "$prefix"
[ "$(ls "$prefix/include")" = pumice ] || fail "a header is outside include/pumice"
! grep -rlF -e "$tree" -e "$work/stage" "$prefix" || fail "the files above point into the checkout or DESTDIR"

cp -r "$tree/testing/clients/installed" "$work/client"
cd "$work/client"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
is_static() { [[ $(readelf -d "$1") != *libpumice* ]] || fail "$1 needs the shared library"; }

cc -std=c99 client.c -o shared $(pkg-config --cflags --libs pumice) -Wl,-rpath,"$prefix/lib"
cc -std=c99 client.c -o static $(pkg-config --cflags --libs --static pumice | sed 's/-lpumice/-l:libpumice.a/')
cmake -S . -B cmake -DCMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build cmake >/dev/null
is_static static
is_static cmake/static_client
for program in ./shared ./static cmake/shared_client cmake/static_client; do "$program"; done

echo 'a real MAGMA' >"$prefix/include/magma.h"
! site_make install MAGMA_NAMES=1 2>/dev/null || fail "MAGMA_NAMES=1 overwrote another library's header"
site_make uninstall
rm "$prefix/include/magma.h"

site_make install MAGMA_NAMES=1
cc -std=c99 -include magmablas.h -include magma_types.h -include magma_config.h -include magma.h client.c -o named \
  $(pkg-config --cflags --libs magma) -Wl,-rpath,"$prefix/lib"
./named
site_make uninstall
left=$(find "$prefix" ! -type d)
[ -z "$left" ] || fail "uninstall left $left"
echo "The installation from $tree works."
