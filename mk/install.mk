# make install, uninstall and dist. An optional part adds its own target to INSTALL_TARGETS, and the names
# of its files to packaging/uninstall.sh.

prefix ?= $(or $(PREFIX),/usr/local)
libdir ?= $(prefix)/lib
includedir ?= $(prefix)/include
$(foreach name,DESTDIR prefix libdir includedir,$(eval override $(name) := $$(call path,$$($(name)))))
INSTALLED_HEADERS += $(filter-out %_mpi.h %_mpi.hpp,$(wildcard include/*.h include/*.hpp))

# What a C program needs besides libpumice.a: LIBRARY_LIBS, and the compiler's own.
OPENMP_LIBS = $(if $(findstring clang,$(shell $(CXX) --version)),$(LLVM_OPENMP_LIBS),-lgomp)
LLVM_OPENMP_LIBS = -L$(abspath $(shell $(CXX) -print-resource-dir)/../..) -lomp
COMPILER_LIBS = $(OPENMP_LIBS) -lstdc++ -lm -lpthread

INSTALL_ENVIRONMENT = DESTDIR='$(DESTDIR)' prefix='$(abspath $(prefix))' libdir='$(abspath $(libdir))' \
                      includedir='$(abspath $(includedir))'

ifneq ($(filter install% uninstall,$(MAKECMDGOALS)),)
  $(foreach name,$(if $(prefix),prefix) libdir includedir,\
    $(if $(and $(filter 1,$(words $($(name)))),$(filter /%,$($(name)))),, \
      $(error $(name)=$($(name)): give an absolute path without spaces)))
  $(foreach name,DESTDIR prefix libdir includedir, \
    $(if $(findstring ',$($(name))),$(error $(name)=$($(name)): give a path without quotes)))
endif

.PHONY: install-core uninstall dist
install-core: lib
	@$(INSTALL_ENVIRONMENT) VERSION=$(VERSION) BACKEND=$(BACKEND) ABI_DEFINES=$(ABI_DEFINES) \
	  SYSTEM_LIBS='$(strip $(SYSTEM_LIBS))' LIBRARY_LIBS='$(strip $(LIBRARY_LIBS))' \
	  COMPILER_LIBS='$(COMPILER_LIBS)' CUDA_CFLAGS=$(CUDA_INCLUDES:-isystem%=-I%) \
	  MAGMA_NAMES=$(MAGMA_NAMES) packaging/install.sh $(LIBDIR) $(INSTALLED_HEADERS)

uninstall:
	@$(INSTALL_ENVIRONMENT) packaging/uninstall.sh

# Of the last commit.
dist:
	@[ -e .git ] || { echo 'make dist packs a git commit, and $(CURDIR) is not a git checkout' >&2; false; }
	@git rev-parse --verify HEAD >/dev/null && mkdir -p $(BUILD)
	git archive --prefix=pumice-$(VERSION)/ -o $(BUILD)/pumice-$(VERSION).tar.gz HEAD
