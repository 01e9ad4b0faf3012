# make test-languages: the C++ header, Fortran, the ctypes example, MPI and the samples in the docs. Unlike `make test` it
# needs Boost, Eigen, gfortran, NumPy and MPI.

PYTHON ?= python3
EIGEN_FLAGS ?= -isystem /usr/include/eigen3
# CUDA 13 keeps Thrust and CUB in a directory that only nvcc searches.
TIDY_FLAGS += $(EIGEN_FLAGS) $(addprefix -isystem,$(wildcard $(CUDADIR)/include/cccl))

# $(call install_pkgconfig,NAME,DESCRIPTION) describes libpumice_NAME as the package pumice-NAME.
install_pkgconfig = printf '%s\n' 'Name: pumice-$(1)' 'Description: $(2)' 'Version: $(VERSION)' \
                      'Requires: pumice = $(VERSION)' 'Libs: -L$(libdir) -lpumice_$(1)' | \
                    install -m 644 /dev/stdin '$(DESTDIR)$(libdir)/pkgconfig/pumice-$(1).pc'

# Only cpp_libraries_tests needs Boost and Eigen. It keeps its data on the host.
CPP_TEST_OBJECTS := $(call objects,$(filter testing/clients/languages/cpp_%,$(call sources,testing/clients/languages)))
CPP_LIBRARIES_TEST := $(filter %/cpp_libraries_test.cpp.o,$(CPP_TEST_OBJECTS))
$(filter %.cpp.o,$(CPP_TEST_OBJECTS)): OBJECT_FLAGS = -O0 $(EIGEN_FLAGS)
$(BIN)/cpp_tests: $(filter-out $(CPP_LIBRARIES_TEST),$(CPP_TEST_OBJECTS))
$(BIN)/cpp_libraries_tests: $(CPP_LIBRARIES_TEST)
$(BIN)/cpp_tests $(BIN)/cpp_libraries_tests: PROGRAM_LIBS = -lgtest_main -lgtest
$(BIN)/cpp_tests $(BIN)/cpp_libraries_tests: $(SHARED_LIB)
	$(LINK_PROGRAM)

# A sample in the docs is a whole program whose first line names its file. It must build and exit with 0.
SAMPLE_PAGES := README.md $(wildcard docs/*/*.md)
SAMPLE_DIR := $(BUILD)/samples
SAMPLES := $(shell sed -nE 's,^(//|/\*|!) ([a-z_0-9]+\.(c|cpp|f90))( .*)?$$,\2,p' $(SAMPLE_PAGES))
sample_programs = $(addprefix $(BIN)/sample_,$(basename $(1)))
HAVE_FORTRAN := $(call program_path,$(FC))
SERIAL_SAMPLES := $(call sample_programs,$(filter-out mpi_% $(if $(HAVE_FORTRAN),,%.f90),$(SAMPLES)))

$(addprefix $(SAMPLE_DIR)/,$(SAMPLES)): $(SAMPLE_DIR)/%: $(SAMPLE_PAGES) tools/doc_sample.awk
	$(call say,AWK)
	$(Q)awk -v name=$* -f tools/doc_sample.awk $(SAMPLE_PAGES) > $@

$(SAMPLE_DIR)/%.c.o: $(SAMPLE_DIR)/%.c $(wildcard include/*) $(STAMPS)/cxx
	$(call say,CC)
	$(Q)$(CC) -std=c99 -pedantic $(WARNINGS) $(INCLUDES) $(OBJECT_FLAGS) -c $< -o $@

$(SAMPLE_DIR)/%.cpp.o: $(SAMPLE_DIR)/%.cpp $(wildcard include/*) $(STAMPS)/cxx
	$(call say,CXX)
	$(Q)$(CXX) -std=c++17 -pedantic $(WARNINGS) $(INCLUDES) -c $< -o $@

$(call sample_programs,$(filter %.c,$(SAMPLES))): $(BIN)/sample_%: $(SAMPLE_DIR)/%.c.o $(SHARED_LIB)
	$(LINK_PROGRAM)

$(call sample_programs,$(filter %.cpp,$(SAMPLES))): $(BIN)/sample_%: $(SAMPLE_DIR)/%.cpp.o $(SHARED_LIB)
	$(LINK_PROGRAM)

$(call sample_programs,$(filter %.f90,$(SAMPLES))): $(BIN)/sample_%: $(SAMPLE_DIR)/%.f90 $(FORTRAN_LIB) $(SHARED_LIB)
	$(FORTRAN_PROGRAM)

.PHONY: test-languages test-cpp test-ctypes test-samples
test-languages: test-cpp test-fortran test-ctypes test-samples

test-cpp: $(BIN)/cpp_tests $(BIN)/cpp_libraries_tests
	@tools/run_unit_tests.sh $^

test-ctypes: $(SHARED_LIB)
	@$(PYTHON) examples/norm.py $<

test-samples: $(SERIAL_SAMPLES)
	@set -e; for sample in $^; do echo "$$sample"; $$sample; done

GPU_TEST_TARGETS += test-samples $(if $(HAVE_FORTRAN),test-fortran)
