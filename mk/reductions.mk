# How the reductions are compiled.

REDUCTION_ENGINES := $(addprefix magmablas/reductions/cuda/,engines.cu products.cu)
# They take longest, so they go first.
LIB_SOURCES := $(filter $(REDUCTION_ENGINES),$(LIB_SOURCES)) $(filter-out $(REDUCTION_ENGINES),$(LIB_SOURCES))

# Their inner loops are elsewhere, and -O3 would double their compile time.
$(call objects,magmablas/reductions/cpu/engines.cpp interface/generated/reductions.cpp): OBJECT_FLAGS = -O2
$(call objects,interface/reductions/partial_sums.cpp): OBJECT_FLAGS = -O1
