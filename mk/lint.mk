# make lint [FILES="a.cpp b.cu c.hpp"]: clang-format on each file, and clang-tidy on each source and its headers.
# make lint-python: ruff on all Python, and mypy on the generator and the package.

CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22

LINTED_DIRS := $(wildcard include interface control magmablas testing examples)
ALL_LINTED := $(shell find $(LINTED_DIRS) -type f -regex '.*\.\(c\|h\|cpp\|hpp\|cu\|cuh\)' | sort)
FILES ?= $(ALL_LINTED)
# Other files in mk/ may add to TIDY_FLAGS, say for a library's include path.
TIDY_FLAGS += $(INCLUDES) $(CUDA_INCLUDES) -DPUMICE_ISA=generic
TIDY_FLAGS_.c = -std=c99
TIDY_FLAGS_.cpp = -std=c++17 -fopenmp $(WARNINGS)
TIDY_FLAGS_.cu = -std=c++17 -x cuda --cuda-host-only --cuda-path=$(CUDADIR) -nocudalib -Wno-unknown-cuda-version
TIDIED = $(filter-out $(if $(filter cpu,$(BACKEND)),$(OTHER_BACKEND)),$(filter %.c %.cpp %.cu,$(FILES)))

.PHONY: lint lint-python check-format format
# $(call tidy_group,SOURCE): those that may be read as one unit share a folder, a language and a backend.
tidy_group = tidy/$(dir $(1))$(if $(filter %_nocuda.cpp,$(1)),nocuda,sources)$(suffix $(1))
TIDY_GROUPS := $(sort $(foreach source,$(TIDIED),$(call tidy_group,$(source))))
lint: check-format $(TIDY_GROUPS)

lint-python:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(wildcard python/src/*pp)
	$(Q)ruff check --no-cache
	$(Q)ruff format --no-cache --check tools/generate python
	$(Q)mypy --cache-dir /dev/null --strict tools/generate
	$(Q)mypy --cache-dir /dev/null --strict python/pumice python/*.py

check-format:
	$(Q)$(CLANG_FORMAT) --dry-run --Werror $(FILES)

format:
	$(Q)$(CLANG_FORMAT) -i $(FILES)

.PHONY: $(TIDY_GROUPS)
$(TIDY_GROUPS):
	@printf '  TIDY  %s\n' $(@:tidy/%=%)
	$(Q)CLANG_TIDY='$(CLANG_TIDY)' tools/tidy_together.sh \
	  $(foreach source,$(TIDIED),$(if $(filter $@,$(call tidy_group,$(source))),$(source))) -- \
	  $(TIDY_FLAGS) $(TIDY_FLAGS_$(suffix $@))
