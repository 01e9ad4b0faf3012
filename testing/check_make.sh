#!/usr/bin/env bash
# Checks what `make clean` and `make uninstall` remove, and how many jobs make runs.
source testing/check_scratch_tree.sh
echo 'BACKEND = cpu' >make.inc
files() { find "$work" ! -type d | sort; }

# Dry runs, since these name the system's directories.
for setting in BUILD= 'BUILD=a b' 'BUILD=*' 'BUILD=a;b' LIBDIR=/usr/local/lib64 OBJ=/usr BIN=/usr/bin STAMPS=/; do
  refused "$setting" -n clean "$setting"
done
for setting in prefix=opt 'prefix=/a /b' libdir= includedir=. "DESTDIR=/a' '"; do
  refused "$setting" -n uninstall "$setting"
done
! make -C "$sources" -n clean BUILD=/usr | grep -w rm || fail "a makefile removes files by itself"

refused 'not a git checkout' dist
[ ! -e build ] || fail "a refused dist left a file"

mkdir -p {.,build,"$work/usr"}/{bin,fuzz,lib,obj,stamps}
touch {.,build,"$work/usr"}/{bin,fuzz,lib,obj,stamps}/theirs.o
ln -s theirs.o lib/their_link
before=$(files)
for build in build . "$work/usr" "$work/new/"; do
  make -s lib BUILD="$build" >/dev/null
  make -s clean BUILD="$build"
  diff <(echo "$before") <(files) || fail "clean is wrong for BUILD=$build"
done
[ ! -e "$work/new" ] || fail "clean left an empty directory"

make -s lib BUILD="$work/first" >/dev/null
cp -r "$work/first" "$work/copy"
make -s clean BUILD="$work/copy"
[ -e "$work/first/lib/libpumice.so" ] || fail "cleaning a copy removed the original"

make -s lib >/dev/null
make -s clean lib >/dev/null
[ -e lib/libpumice.so ] || fail "clean ran beside lib"

prefix=$work/usr
mkdir -p "$prefix"/{include/pumice,lib/cmake/pumice,lib/pkgconfig}
touch "$prefix"/{include/pumice/theirs.h,lib/{cmake/pumice/theirs,pkgconfig/pumice-theirs.pc,libpumice_theirs.so}}
before=$(files)
# An installation must not write through a link that it finds.
ln -s libpumice.a "$prefix/lib/libmagma.a"
make -s install prefix="$prefix" MAGMA_NAMES=1 >/dev/null
cmp lib/libpumice.a "$prefix/lib/libpumice.a"
make -s uninstall prefix="$prefix"
diff <(echo "$before") <(files) || fail "uninstall is wrong"

touch "$prefix"/{include/magma_v2.h,lib/{libmagma.so.2,libmagma.a,libmagma_sparse.a,pkgconfig/magma.pc}}
ln -s libmagma.so.2 "$prefix/lib/libmagma.so"
ln -s tree/include "$work/pumice"
before=$(files)
refused "not Pumice's" install prefix="$prefix" MAGMA_NAMES=1
make -s uninstall prefix="$prefix"
make -s uninstall prefix="$prefix" includedir="$work"
diff <(echo "$before") <(files) || fail "a real MAGMA or the sources were touched"

refused "not a git checkout" dist
! compgen -G "build/*.tar.gz" || fail "make dist left an archive"

# The -j that a sub-make gets, on a machine that seems to have CORES cores.
mkdir "$work/path"
printf '#!/bin/sh\necho $CORES\n' >"$work/path/nproc"
chmod +x "$work/path/nproc"
echo 'jobs: ; @$(MAKE) -s inner
inner: ; @echo $(or $(filter -j%,$(MAKEFLAGS)),-j1)' >mk/jobs.mk
jobs() { PATH=$work/path:$PATH make -s "$@" jobs 2>&1; }
export CORES=2
[ "$(jobs) $(jobs clean) $(jobs -j1) $(jobs -j1 clean) $(jobs -j5) $(MAKEFLAGS=-j7 jobs)" = "-j2 -j2 -j1 -j1 -j5 -j7" ] ||
  fail "the wrong number of jobs"
[[ $(CORES=99999 jobs) =~ ^-j[0-9]{1,4}$ ]] || fail "the memory does not limit the jobs"
echo "clean, uninstall and the number of jobs are right."
