.PHONY: deps
deps:
	@CXX='$(SITE_CXX) $(CPPFLAGS) $(LDFLAGS) -fopenmp' LAPACK_LIBS='$(LAPACK_LIBS)' MPFR_LIBS='$(MPFR_LIBS)' \
	  LAPACK_PACKAGE=libopenblas$(if $(ABI_DEFINES),64)-dev tools/install_deps.sh
