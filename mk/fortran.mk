# The Fortran module, built and installed when a Fortran compiler is found. `make test-fortran` needs one.

ifeq ($(origin FC),default)
  FC := gfortran
endif
# The modules only pass arguments on. With -O1 they take three times as long to compile.
FFLAGS ?= -O0
FORTRAN_DIR := $(BUILD)/fortran
FORTRAN_LIB := $(LIBDIR)/libpumice_fortran.a
FORTRAN_MODULES := pumice
# Compilers disagree on the flag for a module's directory, but all write to the current one.
COMPILE_FORTRAN = cd $(FORTRAN_DIR) && $(FC) $(FFLAGS) -fPIC $(if $(filter 1,$(WERROR)),-std=f2018 -Wall -Werror)
STAMP_fortran = $(COMPILE_FORTRAN) $(ABI_DEFINES)

# The installed sources have this build's integers.
$(addprefix $(FORTRAN_DIR)/,pumice.f90 pumice_mpi.f90 magma.f90): $(FORTRAN_DIR)/%: interface/generated/% $(STAMPS)/fortran
	$(call say,SED)
	$(Q)sed 's/magma_int = c_int$$/magma_int = $(if $(ABI_DEFINES),c_long_long,c_int)/' $< > $@

$(FORTRAN_DIR)/pumice.o $(FORTRAN_DIR)/pumice_mpi.o: %.o: %.f90
	$(call say,FC)
	$(Q)$(call record,$(@:.o=.mod) $(FORTRAN_DIR)/pumice_arguments.mod) && $(COMPILE_FORTRAN) -c $(<F)

# MAGMA's module only declares what libpumice exports, so it has no code. An unchanged module keeps its date.
MAGMA_MODULE := $(FORTRAN_DIR)/magma.mod
$(MAGMA_MODULE): $(FORTRAN_DIR)/magma.f90
	$(call say,FC)
	$(Q)$(call record,$(@:.mod=.o)) && $(COMPILE_FORTRAN) -c $(<F) && touch $(@F)

$(FORTRAN_LIB): $(FORTRAN_DIR)/pumice.o
	$(call say,AR)
	$(Q)rm -f $@ && $(AR) qcs $@ $^

# The recipe for a program whose first prerequisite is Fortran source. The tests' macros make long lines.
define FORTRAN_PROGRAM
$(call say,FC)
@$(call record,$(FORTRAN_DIR)/$(@F).o $$(sed -n 's,^module \(.*\),$(FORTRAN_DIR)/\1.mod,p' $<))
$(Q)$(COMPILE_FORTRAN) -ffree-line-length-none -I. -c $(abspath $<) -o $(@F).o
$(Q)$(FC) $(LDFLAGS) -o $@ $(FORTRAN_DIR)/$(@F).o $(filter %.o,$^) -L$(LIBDIR) -lpumice_fortran $(PROGRAM_LIBS) -lpumice $(RPATH)
endef

$(BIN)/fortran_test: PROGRAM_LIBS = $(MPFR_LIBS) $(LAPACK_LIBS) -lstdc++
$(BIN)/fortran_test: testing/clients/languages/fortran_test.F90 testing/clients/languages/fortran_reductions.inc \
                     $(call objects,testing/clients/languages/fortran_reference.cpp $(REDUCER_SOURCES)) $(FORTRAN_LIB) $(SHARED_LIB)
	$(FORTRAN_PROGRAM)

$(BIN)/fortran_families_test: PROGRAM_LIBS = -lstdc++
$(BIN)/fortran_families_test: testing/clients/languages/fortran_families_test.f90 \
                              $(call objects,testing/clients/languages/fortran_families.cpp) $(FORTRAN_LIB) $(SHARED_LIB)
	$(FORTRAN_PROGRAM)

$(BIN)/fortran_arguments_test: testing/clients/languages/fortran_arguments_test.f90 $(FORTRAN_LIB) $(SHARED_LIB)
	$(FORTRAN_PROGRAM)

$(BIN)/fortran_test $(BIN)/fortran_families_test $(BIN)/fortran_arguments_test: testing/clients/languages/fortran_checks.inc

# These two link as MAGMA's clients do, with the library alone.
$(BIN)/fortran_magma_module_test: testing/clients/languages/fortran_magma_module_test.f90 $(MAGMA_MODULE)
$(BIN)/fortran_77_test: testing/clients/languages/fortran_77_test.f
$(BIN)/fortran_magma_module_test $(BIN)/fortran_77_test: $(SHARED_LIB)
	$(call say,FC)
	$(Q)$(FC) $(if $(ABI_DEFINES),-fdefault-integer-8) $(addprefix -I,$(dir $(filter %.mod,$^))) $(LDFLAGS) -o $@ \
	  $(filter %.f %.f90,$^) -L$(LIBDIR) -lpumice $(RPATH)

.PHONY: fortran test-fortran install-fortran
fortran: $(FORTRAN_LIB) $(MAGMA_MODULE)
test-fortran: $(addprefix $(BIN)/fortran_,test families_test arguments_test 77_test magma_module_test)
	@set -e; for test in $^; do $$test; done
	@FC='$(FC)' testing/clients/languages/check_fortran_exports.sh $(FORTRAN_DIR) pumice $(SHARED_LIB)
	@FC='$(FC)' testing/clients/languages/check_fortran_exports.sh $(FORTRAN_DIR) magma $(SHARED_LIB)

install-fortran: install-core $(FORTRAN_LIB)
	$(Q)install -m 644 $(foreach name,$(FORTRAN_MODULES),$(FORTRAN_DIR)/$(name).mod $(FORTRAN_DIR)/$(name).f90) '$(DESTDIR)$(includedir)/pumice'
	$(Q)install -m 644 $(FORTRAN_LIB) '$(DESTDIR)$(libdir)'
	$(Q)$(call install_pkgconfig,fortran,The Fortran module of Pumice)

ifneq ($(call program_path,$(FC)),)
  ALL_TARGETS += fortran
  INSTALL_TARGETS += install-fortran
  ifeq ($(MAGMA_NAMES),1)
    install-core: $(MAGMA_MODULE)
    INSTALLED_HEADERS += $(MAGMA_MODULE) $(MAGMA_MODULE:.mod=.f90)
  endif
endif
