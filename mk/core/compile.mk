# Rules from source to object. A target-specific OBJECT_FLAGS adds flags for some objects.

LIB_CXXFLAGS += -fno-semantic-interposition -fvisibility-inlines-hidden
# clang cannot vectorise every `omp simd` loop, least of all under a sanitizer. That changes no result.
LIB_CXXFLAGS += -Wno-pass-failed
$(OBJ)/control/%.o $(OBJ)/interface/%.o $(OBJ)/magmablas/%.o: KIND_CXXFLAGS = $(LIB_CXXFLAGS)
$(OBJ)/testing/unit/%.o $(OBJ)/testing/oracle/%.o $(OBJ)/testing/simulated/%.o: KIND_CXXFLAGS = $(TEST_OPT)
$(OBJ)/testing/model/%.o: KIND_CXXFLAGS = -O1
# The tests themselves spend their time in the library and in the code that they share.
$(OBJ)/testing/%/suites.o $(OBJ)/testing/%_test_cuda.cpp.o: OBJECT_FLAGS = -O0
$(OBJ)/testing/unit/%.o: KIND_NVCCFLAGS = -Xcompiler=$(TEST_OPT)
# CUB tunes itself by the PTX that it is compiled for, so as a peer it gets each target's own.
$(OBJ)/testing/bench/%.o: private SHARED_PTX :=
# So do the kernels that use Hopper's mma, clusters or overlapping launches. It nearly doubles a unit's compile time.
OWN_PTX_UNITS := dense/cuda/product joined/panels joined/steps reductions/cuda/products
$(OWN_PTX_UNITS:%=$(OBJ)/magmablas/%.cu.o): private SHARED_PTX :=

# nvcc reads the headers three or four times for each unit, so the short kernel files are joined into units about as
# long as the longest file. The files of one unit must not repeat a private name within a namespace.
JOINED_panels := $(addprefix dense/cuda/,diagonal_block lu_panel row_swaps triangles)
JOINED_steps := dense/cuda/entrywise dense/cuda/matrix_vector spectral/cuda/steps spectral/cuda/tridiagonal \
                batched/cuda/bookkeeping
JOINED_members := $(addprefix batched/cuda/,register_lu small_products small_solves)
JOINED_others := dense/cuda/qr_panel dense/cuda/substitution spectral/cuda/small \
                 $(patsubst magmablas/%.cu,%,$(sort $(wildcard magmablas/updates/cuda/*.cu)))
joined_sources = $(foreach unit,$(1),$(JOINED_$(unit):%=magmablas/%.cu))
JOINED_UNITS := $(foreach unit,panels steps members others,$(if $(filter $(call joined_sources,$(unit)),$(LIB_SOURCES)),$(unit)))
JOINED_OBJECTS := $(JOINED_UNITS:%=$(OBJ)/magmablas/joined/%.cu.o)

# The small jobs' hot loops ask for vectors themselves, and -O3 would double their compile time.
$(OBJ)/magmablas/spectral/cpu/small_simd.cpp.avx2.o: OBJECT_FLAGS = -O2
# These mostly divide the work among threads.
$(call objects,$(addprefix magmablas/dense/cpu/,product.cpp engines.cpp)): OBJECT_FLAGS = -O2
# On x86 the generic kernels spend their time in the C library's software fma, so optimising them further gains nothing.
$(foreach family,batched dense spectral,$(OBJ)/magmablas/$(family)/%.generic.o): \
  KIND_CXXFLAGS = $(LIB_CXXFLAGS) $(if $(filter avx2,$(ISAS)),-O1)
# These only hand work on.
FORWARDING_SOURCES := $(addprefix interface/generated/,batched half lapack magmaf vbatched) interface/batched/call \
                      $(addprefix magmablas/,batched/algorithms vendor/blas_cuda vendor/lapack_cuda) \
                      $(addprefix magmablas/spectral/,batches hermitian svd)
$(FORWARDING_SOURCES:%=$(OBJ)/%.cpp.o): OBJECT_FLAGS = -O1
# These too, but a small call would show the cost of -O1.
$(call objects,$(addprefix magmablas/dense/,dispatch.cpp qr.cpp)): OBJECT_FLAGS = -O2

# Any variable that control/routing/thresholds.hpp names can be set in make.inc.
THRESHOLDS := $(shell sed -n 's/^.ifndef \(PUMICE_[A-Z_0-9]*\)/\1/p' control/routing/thresholds.hpp)
STAMP_thresholds = $(foreach name,$(THRESHOLDS),$(if $($(name)),-D$(name)=$(strip $($(name)))))
$(OBJ)/control/routing/routing.cpp.o: OBJECT_FLAGS = $(STAMP_thresholds)
$(OBJ)/control/routing/routing.cpp.o: $(STAMPS)/thresholds

# $(STAMPS)/NAME holds the value of STAMP_NAME and changes only when that does, so a changed flag rebuilds what it
# must.
STAMP_cxx = $(COMPILE_CXX) $(LIB_CXXFLAGS) $(TEST_OPT) $(foreach isa,$(ISAS),$(ISA_FLAGS_$(isa)))
STAMP_cuda = $(COMPILE_CUDA) $(TEST_OPT)
.PHONY: FORCE
.PRECIOUS: $(STAMPS)/% $(OBJ)/%.cpp.o $(OBJ)/%.cu.o
$(STAMPS)/%: FORCE
	@mkdir -p $(@D); value='$(subst ','\'',$(strip $(STAMP_$*)))'; \
	  [ -f $@ ] && [ "$$value" = "$$(cat $@)" ] || { $(call record,$@); printf '%s\n' "$$value" > $@; }

# A link line that does not work stops the build before anything is compiled. The Python package needs no LAPACK.
STAMP_lapack = $(LINK) $(ABI_DEFINES) $(LAPACK_LIBS)
$(STAMPS)/cxx $(STAMPS)/cuda: | $(if $(filter-out python stage-python,$(COMPILING)),$(STAMPS)/lapack_probe)
$(STAMPS)/lapack_probe: tools/lapack_probe.cpp $(STAMPS)/lapack
	@$(call record,$@); $(LINK) -DWANTED_BITS=$(if $(ABI_DEFINES),64,32) $< -o $@ $(LAPACK_LIBS) && $@ || \
	  { echo 'LAPACK_LIBS=$(LAPACK_LIBS) does not work with CXX=$(CXX): run "make deps", or mend make.inc' >&2; false; }

DEPFLAGS = -MMD -MP -MF $(@:.o=.d)
as_one_unit = $(addprefix -include ,$(filter-out $(lastword $(1)),$(1))) -c $(lastword $(1))

$(OBJ)/%.cpp.o: %.cpp $(STAMPS)/cxx
	$(call say,CXX)
	$(Q)$(COMPILE_CXX) $(KIND_CXXFLAGS) $(OBJECT_FLAGS) $(DEPFLAGS) -c $< -o $@

# A folder's tests as one unit, which instantiates GoogleTest's templates once. The folder's date tells of a new file,
# and the empty rule lets one be removed.
$(OBJ)/%/suites.o: % $(STAMPS)/cxx
	$(call say,CXX)
	$(Q)$(COMPILE_CXX) $(KIND_CXXFLAGS) $(OBJECT_FLAGS) $(DEPFLAGS) -o $@ \
	  $(call as_one_unit,$(sort $(wildcard $*/*_test.cpp)))
testing/%_test.cpp: ;

$(OBJ)/%.cu.o: %.cu $(STAMPS)/cuda
	$(call say,NVCC)
	$(Q)$(COMPILE_CUDA) $(KIND_NVCCFLAGS) $(OBJECT_FLAGS) $(DEPFLAGS) -c $< -o $@

$(JOINED_OBJECTS): $(OBJ)/magmablas/joined/%.cu.o: $(STAMPS)/cuda $(STAMPS)/joined
	$(call say,NVCC)
	$(Q)$(COMPILE_CUDA) $(DEPFLAGS) $(call as_one_unit,$(call joined_sources,$*)) -o $@
STAMP_joined = $(foreach unit,$(JOINED_UNITS),$(unit): $(JOINED_$(unit)))
magmablas/%.cu: ;

define isa_rule
$$(OBJ)/%.cpp.$(1).o: %.cpp $$(STAMPS)/cxx
	$$(call say,CXX)
	$$(Q)$$(COMPILE_CXX) $$(KIND_CXXFLAGS) $$(ISA_FLAGS_$(1)) -DPUMICE_ISA=$(1) $$(OBJECT_FLAGS) $$(DEPFLAGS) -c $$< -o $$@
endef
$(foreach isa,$(ISAS),$(eval $(call isa_rule,$(isa))))

-include $(if $(wildcard $(OBJ)),$(shell find $(OBJ) -name '*.d'))
