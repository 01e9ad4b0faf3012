# The Python package. pip runs `make stage-python`, through python/backend.py.
#   make python       the package, in $(BUILD)/python
#   make test-python  its tests. `make test` runs them too, if PYTHON has nanobind, NumPy 2, pytest and Hypothesis

PYTHON_GOALS := $(filter python stage-python test-python lint-python-module,$(MAKECMDGOALS))
PYTHON_SETTINGS := $(if $(PYTHON_GOALS)$(filter test test-gpu,$(MAKECMDGOALS)), \
                     $(shell $(PYTHON) -B python/build_settings.py 2>/dev/null))
ifneq ($(if $(strip $(PYTHON_SETTINGS)),,$(PYTHON_GOALS)),)
  $(error PYTHON=$(PYTHON) needs its C headers, nanobind and NumPy 2)
endif

NANOBIND := $(word 2,$(PYTHON_SETTINGS))
PYTHON_FLAGS := $(addprefix -isystem,$(wordlist 4,5,$(PYTHON_SETTINGS)) $(NANOBIND)/include $(NANOBIND)/ext/robin_map/include) \
                -DNDEBUG -DNB_COMPACT_ASSERTIONS -fvisibility=hidden -fno-strict-aliasing -ffunction-sections -O2
PYTHON_DIR := $(BUILD)/python
PYTHON_MODULE := $(PYTHON_DIR)/pumice/_core$(firstword $(PYTHON_SETTINGS))
PYTHON_FILES := $(patsubst python/%,$(PYTHON_DIR)/%,$(wildcard $(addprefix python/pumice/,*.py *.pyi py.typed)))
PYTHON_OBJECTS := $(call objects,$(call sources,python/src)) $(OBJ)/python/nanobind.o

STAMP_python = $(PYTHON_FLAGS)
$(PYTHON_OBJECTS): OBJECT_FLAGS = $(PYTHON_FLAGS)
$(PYTHON_OBJECTS): $(STAMPS)/python

$(OBJ)/python/nanobind.o: $(STAMPS)/cxx
	$(call say,CXX)
	$(Q)$(SITE_CXX) -std=c++17 -fPIC $(OBJECT_FLAGS) -O1 -c $(NANOBIND)/src/nb_combined.cpp -o $@

# The module holds the library and the C++ run time, and exports none of it: PyTorch has MAGMA's names too, and conda
# an older libstdc++. It never calls BLAS or LAPACK, whose routines are the undefined names that end in _.
NO_LAPACK = $$(nm -u $(STATIC_LIB) | sed -nE 's/^ *U ([a-z][a-z0-9_]*_)$$/-Wl,--defsym=\1=pumice_no_lapack/p' | sort -u)
$(PYTHON_MODULE): $(PYTHON_OBJECTS) $(STATIC_LIB) python/src/exports.map
	$(call say,LINK)
	$(Q)$(LINK) -shared -s -o $@ $(PYTHON_OBJECTS) $(STATIC_LIB) $(NO_LAPACK) -static-libstdc++ -static-libgcc \
	  -Wl,--version-script=python/src/exports.map -Wl,--gc-sections -Wl,-z,nodelete $(CUDA_STATIC_LIBS) -ldl

$(PYTHON_FILES): $(PYTHON_DIR)/%: python/%
	$(call say,COPY)
	$(Q)cp $< $@

.PHONY: python stage-python test-python lint-python-module
python: $(PYTHON_MODULE) $(PYTHON_FILES)

stage-python: $(PYTHON_MODULE) $(PYTHON_FILES)
	$(Q)install -D -t '$(PYTHON_STAGE)/pumice' $^

# The tests compare the package with calls of the shared library.
test-python: python $(SHARED_LIB)
	@PYTHONPATH=$(PYTHON_DIR) PUMICE_LIBRARY=$(SHARED_LIB) $(PYTHON) -B -m pytest -q python/tests

lint-python-module:
	$(Q)$(CLANG_TIDY) --quiet python/src/module.cpp -- $(TIDY_FLAGS) $(TIDY_FLAGS_.cpp) $(PYTHON_FLAGS)

ifneq ($(filter tests,$(PYTHON_SETTINGS)),)
TEST_TARGETS += test-python
GPU_TEST_TARGETS += test-python
else
.PHONY: skip-python
skip-python:
	@echo 'Skipped the Python tests: $(PYTHON) needs its C headers, nanobind, NumPy 2, pytest and Hypothesis.'
TEST_TARGETS += skip-python
endif
