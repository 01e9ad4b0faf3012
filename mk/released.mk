# make test-released: programs written for an earlier release must keep working. Each archive is
# `git archive RELEASE include examples`, kept here so that a tarball or a shallow clone can run the check.

.PHONY: test-released
test-released: $(SHARED_LIB)
	@set -e; for release in packaging/release-*.tar.gz; do \
	  CC='$(CC) $(ABI_DEFINES)' CXX='$(CXX) $(ABI_DEFINES)' LAPACK_LIBS='$(LAPACK_LIBS)' \
	    testing/check_released.sh $$release $(LIBDIR); done
