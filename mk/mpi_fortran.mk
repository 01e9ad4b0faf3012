# The Fortran module pumice_mpi. Where MPI is found, its objects join libpumice_fortran.a.

MPI_SHIM := $(FORTRAN_DIR)/mpi_shim.cpp

$(FORTRAN_DIR)/mpi_declarations.i: $(wildcard include/*.h) $(STAMPS)/fortran $(STAMPS)/mpi
	$(call say,CPP)
	$(Q)$(CXX) -x c -E -dD -DPUMICE_OWN_TYPES $(ABI_DEFINES) $(MPI_FLAGS) include/magma_mpi.h > $@

$(FORTRAN_DIR)/pumice_mpi.f90: $(FORTRAN_DIR)/mpi_declarations.i $(FORTRAN_GENERATOR)
	$(call say,AWK)
	$(Q)awk -v headers=include -v mpi=1 $(addprefix -f ,$(FORTRAN_GENERATOR)) $< > $@

$(MPI_SHIM): $(FORTRAN_DIR)/mpi_declarations.i tools/c_declarations.awk tools/fortran_mpi_shim.awk
	$(call say,AWK)
	$(Q)awk -v headers=include $(addprefix -f ,$(filter %.awk,$^)) $< > $@

$(MPI_SHIM).o: $(MPI_SHIM) $(STAMPS)/cxx
	$(call say,CXX)
	$(Q)$(COMPILE_CXX) $(MPI_FLAGS) -c $< -o $@

$(BIN)/sample_mpi_dot: private override FC := $(MPIFC)
$(BIN)/sample_mpi_dot: private PROGRAM_LIBS = -lpumice_mpi
$(BIN)/sample_mpi_dot: $(MPI_LIB)

.PHONY: check-mpi-fortran
test-mpi: check-mpi-fortran $(BIN)/sample_mpi_dot
check-mpi-fortran: $(FORTRAN_LIB) $(MPI_LIB)
	@FC='$(FC)' testing/clients/languages/check_fortran_exports.sh $(FORTRAN_DIR) pumice_mpi $(MPI_LIB)

ifneq ($(HAVE_MPI),)
  FORTRAN_MODULES += pumice_mpi
  $(FORTRAN_LIB): $(FORTRAN_DIR)/pumice_mpi.o $(MPI_SHIM).o
endif
