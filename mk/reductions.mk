# The GPU's reduction engines: one object for each operation in the list, so that they compile side by side.

ENGINES_SOURCE := magmablas/reductions/cuda/engines.cu
OPERATIONS := $(shell sed -n 's/^  apply(\([A-Za-z0-9]*\)).*/\1/p' magmablas/reductions/ops/list.hpp)
# They take longest, so they go first.
LIB_SOURCES := $(if $(filter $(ENGINES_SOURCE),$(LIB_SOURCES)),$(addprefix $(ENGINES_SOURCE).,$(OPERATIONS))) \
               $(filter-out $(ENGINES_SOURCE),$(LIB_SOURCES))

$(OBJ)/$(ENGINES_SOURCE).%.o: $(ENGINES_SOURCE) $(STAMPS)/cuda
	$(call say,NVCC)
	$(Q)$(COMPILE_CUDA) -DPUMICE_OPERATION=$* $(DEPFLAGS) -c $< -o $@

tidy/$(dir $(ENGINES_SOURCE))%: TIDY_FLAGS += -DPUMICE_OPERATION=Asum

# These two are often short, and so get Hopper's own PTX, for its clusters and overlapping launches.
$(OBJ)/$(ENGINES_SOURCE).Dot.o $(OBJ)/$(ENGINES_SOURCE).Gemv.o: private SHARED_PTX :=
