# libpumice_mpi, built and installed when MPI's compiler wrapper is found. `make test-mpi` needs it.

MPICC ?= mpicc
MPIRUN ?= mpirun
MPIFC ?= mpif90
HAVE_MPI := $(call program_path,$(MPICC))
MPI_COMMAND := $(if $(HAVE_MPI),$(shell $(MPICC) -show))
MPI_FLAGS ?= $(patsubst -I%,-isystem%,$(filter -I%,$(MPI_COMMAND))) -DOMPI_SKIP_MPICXX -DMPICH_SKIP_MPICXX
MPI_LIBS ?= $(filter -L% -l% -Wl%,$(MPI_COMMAND))
TIDY_FLAGS += $(MPI_FLAGS)

MPI_LIB := $(LIBDIR)/libpumice_mpi.so
MPI_SONAME := $(subst pumice,pumice_mpi,$(SONAME))
MPI_LIB_OBJECTS := $(call objects,$(call sources,interface/mpi) interface/generated/mpi.cpp)
MPI_CG_OBJECTS := $(call objects,$(call sources,examples/poisson_cg_mpi))
MPI_GMRES_OBJECTS := $(call objects,$(call sources,examples/gmres_mpi))
MPI_OBJECTS := $(MPI_LIB_OBJECTS) $(MPI_CG_OBJECTS) $(MPI_GMRES_OBJECTS) \
               $(call objects,$(wildcard testing/clients/languages/mpi_*.cpp)) $(SAMPLE_DIR)/mpi_norm.c.o
STAMP_mpi = $(MPI_FLAGS) $(MPI_LIBS)
$(MPI_OBJECTS): OBJECT_FLAGS = $(MPI_FLAGS)
$(MPI_OBJECTS): $(STAMPS)/mpi
$(call objects,$(wildcard testing/clients/languages/mpi_*test.cpp)): KIND_CXXFLAGS = -O0

$(MPI_LIB).$(VERSION): $(MPI_LIB_OBJECTS) interface/exports.map $(SHARED_LIB)
	$(call say,LINK)
	$(Q)$(LINK) -shared -o $@ $(MPI_LIB_OBJECTS) -Wl,-soname,$(MPI_SONAME) -Wl,--version-script=interface/exports.map \
	  -L$(LIBDIR) -lpumice -Wl,-rpath,'$$ORIGIN' $(MPI_LIBS)

# $(call link_mpi_names,DIRECTORY)
link_mpi_names = ln -sf libpumice_mpi.so.$(VERSION) $(1)/$(MPI_SONAME) && ln -sf $(MPI_SONAME) $(1)/libpumice_mpi.so
$(MPI_LIB): $(MPI_LIB).$(VERSION)
	$(Q)$(call link_mpi_names,$(LIBDIR))

MPI_PROGRAMS := $(addprefix $(BIN)/,mpi_tests mpi_overhead poisson_cg_mpi gmres_mpi sample_mpi_norm)
$(MPI_PROGRAMS): private PROGRAM_LIBS = -lpumice_mpi $(MPI_LIBS)
$(MPI_PROGRAMS): $(MPI_LIB)
$(BIN)/mpi_tests: private PROGRAM_LIBS += -lgtest $(MPFR_LIBS)
$(BIN)/mpi_tests: $(call objects,$(wildcard testing/clients/languages/mpi_*test.cpp) $(PROBLEM_SOURCES))
	$(LINK_PROGRAM)
$(BIN)/mpi_overhead: $(call objects,testing/clients/languages/mpi_overhead.cpp)
	$(LINK_PROGRAM)
$(BIN)/poisson_cg_mpi: $(MPI_CG_OBJECTS)
	$(LINK_PROGRAM)
$(BIN)/gmres_mpi: $(MPI_GMRES_OBJECTS)
	$(LINK_PROGRAM)

# Open MPI 4 and 5 must be told that more ranks than cores are meant, and so is running as root, as CI does.
ON_RANKS = OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe \
           OMPI_MCA_mpi_yield_when_idle=1 OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMP_NUM_THREADS=1 \
           timeout 300 $(MPIRUN) -n

.PHONY: mpi test-mpi test-mpi-c install-mpi
mpi: $(MPI_LIB) $(BIN)/poisson_cg_mpi $(BIN)/gmres_mpi $(BIN)/mpi_overhead
test-languages: test-mpi
test-mpi: test-mpi-c
	@$(ON_RANKS) 3 $(BIN)/sample_mpi_dot

# The part that needs no Fortran. At order 3, one of four ranks has no column.
test-mpi-c: $(MPI_PROGRAMS)
	@set -e; for ranks in 1 2 3 4; do \
	  $(ON_RANKS) $$ranks $(BIN)/mpi_tests --gtest_filter='*' --gtest_brief=1 --gtest_color=no; \
	  $(ON_RANKS) $$ranks $(BIN)/poisson_cg_mpi 50; \
	  $(ON_RANKS) $$ranks $(BIN)/gmres_mpi 203; \
	done
	@$(ON_RANKS) 4 $(BIN)/poisson_cg_mpi 3
	@$(ON_RANKS) 4 $(BIN)/gmres_mpi 3
	@$(ON_RANKS) 4 $(BIN)/sample_mpi_norm

install-mpi: install-core $(MPI_LIB)
	$(Q)install -m 644 include/magma_mpi.h include/*_mpi.hpp '$(DESTDIR)$(includedir)/pumice'
	$(Q)install -m 755 $(MPI_LIB).$(VERSION) '$(DESTDIR)$(libdir)'
	$(Q)$(call link_mpi_names,'$(DESTDIR)$(libdir)')
	$(Q)$(call install_pkgconfig,mpi,Correctly rounded norms and dot products across MPI ranks)

ifneq ($(HAVE_MPI),)
  ALL_TARGETS += mpi
  INSTALL_TARGETS += install-mpi
  GPU_TEST_TARGETS += $(if $(and $(HAVE_FORTRAN),$(call program_path,$(MPIFC))),test-mpi,test-mpi-c)
  check-reference: $(MPI_LIB)
endif
