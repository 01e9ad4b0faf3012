# Pumice. Site settings go in make.inc (see make.inc.example) or on the command line.
#
#   make [all]      the libraries, testers, examples and tests
#   make lib        lib/libpumice.so and lib/libpumice.a
#   make python     the Python package, in build/python; pip builds it this way too
#   make deps       install the missing Debian or Ubuntu packages
#   make run        run testing_snrm2 over a range of sizes
#   make test       run the tests
#   make test-gpu   run all those that can use a GPU, and fail where there is none
#   make lint       clang-format and clang-tidy, on FILES or on everything
#   make generate   rewrite what follows from the table in interface/routines/
#   make install    also uninstall and dist
#   make clean
#
# It runs in parallel unless you give -j. BUILD=dir keeps a variant (another BACKEND, compiler or set of flags)
# apart from the default one.

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules

include $(addprefix mk/core/,settings.mk toolchain.mk directories.mk jobs.mk)
ifndef GOALS_IN_TURN

version_part = $(shell sed -n 's/^.define PUMICE_VERSION_$(1) //p' include/pumice_types.h)
VERSION := $(call version_part,MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)
SONAME := libpumice.so.$(firstword $(subst ., ,$(VERSION)))
SHARED_LIB := $(LIBDIR)/libpumice.so
STATIC_LIB := $(LIBDIR)/libpumice.a

# $(call sources,DIRS): the sources in those directories that this BACKEND compiles.
sources = $(filter-out $(OTHER_BACKEND),$(sort $(wildcard $(foreach d,$(1),$(d)/*.cpp $(d)/*.cu))))
# $(call objects,SOURCES): one object a source, or one an instruction set for the CPU kernels.
SIMD := magmablas/%_simd.cpp
UNUSED_SIMD := %/spectral/cpu/small_simd.cpp.avx512.o
objects = $(patsubst %,$(OBJ)/%.o,$(filter-out $(SIMD),$(1))) \
          $(filter-out $(UNUSED_SIMD),$(foreach isa,$(ISAS),$(patsubst %,$(OBJ)/%.$(isa).o,$(filter $(SIMD),$(1)))))
# $(call test_objects,SOURCES): the same, but the *_test.cpp files of a folder are compiled as one unit.
test_objects = $(call objects,$(filter-out %_test.cpp,$(1))) \
               $(patsubst %,$(OBJ)/%suites.o,$(sort $(dir $(filter %_test.cpp,$(1)))))

# The recipe for a program on the public API. Its rule lists its objects and $(SHARED_LIB); target-specific
# PROGRAM_LIBS names any further libraries.
define LINK_PROGRAM
$(call say,LINK)
$(Q)$(LINK) -o $@ $(filter %.o,$^) -L$(LIBDIR) $(PROGRAM_LIBS) -lpumice $(RPATH) $(SYSTEM_LIBS)
endef
RPATH = -Wl,-rpath,'$$ORIGIN/$(BIN_TO_LIBDIR)'

# Lists that the files in mk/ append to.
LIB_SOURCES := $(filter-out interface/mpi/% interface/generated/mpi%,$(call sources,control/* interface/* magmablas/* magmablas/*/*))
UNIT_SOURCES := $(call sources,testing/unit testing/oracle)
UNIT_LIBS := -lgtest_main -lgtest $(MPFR_LIBS)
ALL_TARGETS :=
TEST_TARGETS :=
GPU_TEST_TARGETS :=
INSTALL_TARGETS :=
UNIT_TESTS := $(BIN)/unit_tests
TEST_PROGRAMS := $(UNIT_TESTS)

include $(sort $(wildcard mk/*.mk))
include mk/core/compile.mk

.PHONY: all lib unit run test test-gpu install clean
all: lib unit $(ALL_TARGETS)
lib: $(SHARED_LIB) $(STATIC_LIB)
unit: $(TEST_PROGRAMS)
install: install-core $(INSTALL_TARGETS)

LIB_OBJECTS := $(JOINED_OBJECTS) $(call objects,$(filter-out $(call joined_sources,$(JOINED_UNITS)),$(LIB_SOURCES)))
ARCHIVE_ONLY := %/libcublas_references_cuda.cpp.o
STAMP_link = $(LINK) $(LIBRARY_LIBS) $(LIB_OBJECTS)
UNIT_OBJECTS := $(call test_objects,$(UNIT_SOURCES))
STAMP_unit = $(UNIT_LIBS) $(UNIT_OBJECTS)

$(SHARED_LIB).$(VERSION): $(LIB_OBJECTS) interface/exports.map $(STAMPS)/link
	$(call say,LINK)
	$(Q)$(LINK) -shared -o $@ $(filter-out $(ARCHIVE_ONLY),$(LIB_OBJECTS)) \
	  -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions \
	  -Wl,--version-script=interface/exports.map -Wl,-z,nodelete $(LIBRARY_LIBS)

$(SHARED_LIB): $(SHARED_LIB).$(VERSION)
	$(Q)ln -sf $(<F) $(LIBDIR)/$(SONAME) && ln -sf $(SONAME) $@

$(STATIC_LIB): $(LIB_OBJECTS) $(STAMPS)/link
	$(call say,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $(LIB_OBJECTS)

$(UNIT_TESTS): $(UNIT_OBJECTS) $(STATIC_LIB) $(STAMPS)/unit
	$(call say,LINK)
	$(Q)$(LINK) -o $@ $(UNIT_OBJECTS) $(STATIC_LIB) $(UNIT_LIBS) $(SYSTEM_LIBS)

run: $(BIN)/testing_snrm2
	$< -c -n 1000 -n 10000 -n 100000 -n 1000000 -n 10000000

test: unit $(TEST_TARGETS)
	@$(RUN_TESTS) $(TEST_PROGRAMS)

test-gpu: export PUMICE_REQUIRE_GPU := 1
test-gpu: unit $(BIN)/cpp_tests $(GPU_TEST_TARGETS)
	@$(RUN_TESTS) $(TEST_PROGRAMS) $(BIN)/cpp_tests

clean:
	$(CLEAN)

endif
