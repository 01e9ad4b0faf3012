# The Fortran module pumice_mpi. Where MPI is found, its objects join libpumice_fortran.a.

MPI_SHIM := $(call objects,interface/generated/mpi_fortran.cpp)
$(MPI_SHIM): OBJECT_FLAGS = $(MPI_FLAGS)
$(MPI_SHIM): $(STAMPS)/mpi
$(FORTRAN_DIR)/pumice_mpi.o: $(FORTRAN_DIR)/pumice.o

$(BIN)/sample_mpi_dot: private override FC := $(MPIFC)
$(BIN)/sample_mpi_dot: private PROGRAM_LIBS = -lpumice_mpi
$(BIN)/sample_mpi_dot: $(MPI_LIB)

.PHONY: check-mpi-fortran
test-mpi: check-mpi-fortran $(BIN)/sample_mpi_dot
check-mpi-fortran: $(FORTRAN_LIB) $(MPI_LIB)
	@FC='$(FC)' testing/clients/languages/check_fortran_exports.sh $(FORTRAN_DIR) pumice_mpi $(MPI_LIB)

ifneq ($(HAVE_MPI),)
  FORTRAN_MODULES += pumice_mpi
  $(FORTRAN_LIB): $(FORTRAN_DIR)/pumice_mpi.o $(MPI_SHIM)
endif
