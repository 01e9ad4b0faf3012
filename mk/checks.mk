# The unit tests' families, the checks that they link against every export and that the docs name it, and the fuzzer.

# UNIT_FAMILIES="updates blas" builds only those folders of testing/routines and testing/unit.
UNIT_FAMILIES ?= *
UNIT_SOURCES += $(filter-out %/cublas_call_cuda.cpp %/cublas_call_nocuda.cpp,$(call sources,testing/support \
                  testing/routines testing/routines/reductions testing/unit/support \
                  $(foreach dir,testing/routines testing/unit,$(UNIT_FAMILIES:%=$(dir)/%))))
UNIT_SOURCES += $(if $(filter * dense,$(UNIT_FAMILIES)),$(call sources,testing/model))
UNIT_LIBS += -ldl
# The parts that call reductions and ask the oracle, and that build problems. They need only the public interface.
REDUCER_SOURCES := $(filter-out testing/routines/reductions/cublas_%,$(call sources,testing/oracle testing/routines/reductions)) \
                   testing/support/precision.cpp
PROBLEM_SOURCES := $(REDUCER_SOURCES) testing/support/input_formula.cpp \
                   $(patsubst %,testing/unit/support/%.cpp,inputs matrix_problem problem steering)

# Another test program that `make test` runs may add its objects.
CALLING_TESTS += $(UNIT_OBJECTS) $(call test_objects,$(call sources,testing/simulated))
.PHONY: check-exports check-mpi-exports
check-exports: unit $(SHARED_LIB)
	@V=$(V) testing/check_exports.sh $(SHARED_LIB) $(CALLING_TESTS)
TEST_TARGETS += check-exports
test-mpi: check-mpi-exports
check-mpi-exports: $(BIN)/mpi_tests
	@testing/check_exports.sh $(MPI_LIB) $(OBJ)/testing/clients/languages/mpi_*test.cpp.o

# mk/mpi.mk adds its library where it can be built.
.PHONY: check-reference check-links
check-reference: $(SHARED_LIB)
	@testing/check_reference.sh $^
check-links:
	@testing/check_links.sh
TEST_TARGETS += check-reference check-links

# No source asks for these instructions, so where they appear the compiler has fused a product and changed bits.
.PHONY: check-unfused
check-unfused: $(SHARED_LIB)
	@objdump -d --no-show-raw-insn -C $< | awk '/>:$$/ { name = $$0; ++seen } \
	  /\tvfm(addsub|subadd)/ && name != last { print "a product needs unfused() in", last = name } \
	  END { exit !seen || last != "" }'
TEST_TARGETS += check-unfused

# make fuzz [FUZZ_FLAGS=...]: a build of its own of the reductions and the run time, which must be instrumented.
FUZZ_CXX ?= clang++-22
FUZZ_FLAGS ?= -seed=1 -runs=30000
FUZZ_BUILD := $(BUILD)/fuzz

FUZZED_SOURCES := $(filter control/% magmablas/common/% magmablas/rounding/% magmablas/reductions/% \
                    $(patsubst %,interface/generated/%.cpp,reductions runtime) \
                    $(patsubst %,interface/runtime/%.cpp,edge library),$(LIB_SOURCES))

$(BIN)/fuzz_reductions: $(call objects,$(call sources,testing/fuzz) testing/unit/support/gemv_problem.cpp \
                                       $(PROBLEM_SOURCES) $(FUZZED_SOURCES))
	$(call say,LINK)
	$(Q)$(LINK) -fsanitize=fuzzer -o $@ $^ $(MPFR_LIBS) $(SYSTEM_LIBS)

.PHONY: fuzz
fuzz:
	@$(MAKE) BUILD=$(FUZZ_BUILD) BACKEND=cpu CXX=$(FUZZ_CXX) CXXFLAGS='-O1 -fsanitize=fuzzer-no-link $(FUZZ_CXXFLAGS)' \
	  $(FUZZ_BUILD)/bin/fuzz_reductions
	$(FUZZ_BUILD)/bin/fuzz_reductions -verbosity=0 -artifact_prefix=$(FUZZ_BUILD)/ $(FUZZ_FLAGS)
