# Builds in parallel unless the caller gives -j: one job for each core, as far as the memory goes.

# Well above what one compiler takes: 270 MiB for a kernel file.
MIB_PER_JOB := 1536

# nproc would obey OpenMP's variables. A container's limit is in one of the two cgroup files.
DEFAULT_JOBS = $(shell { awk '/^MemAvailable/ { print $$2 * 1024 }' /proc/meminfo; \
                         cat /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes; } 2>/dev/null | \
                 awk -v jobs=$$(OMP_NUM_THREADS= OMP_THREAD_LIMIT= nproc) \
                   '{ fit = int($$1 / $(MIB_PER_JOB) / 2^20) } /^[0-9]/ && fit < jobs { jobs = fit ? fit : 1 } END { print jobs }')

# From make 4.3, which brought extra-prereqs, a -j on the command line overrides this one. A -j in the environment
# does not, and is hidden from $(MAKEFLAGS) here. A sub-make takes its jobs from its parent.
ifeq ($(MAKELEVEL) $(filter extra-prereqs,$(.FEATURES)),0 extra-prereqs)
  ifeq ($(filter j% -j% --jobs%,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS $$GNUMAKEFLAGS")),)
    MAKEFLAGS += -j$(DEFAULT_JOBS)
  endif
endif

# A test program runs in this many processes at once.
TEST_JOBS ?= $(DEFAULT_JOBS)
RUN_TESTS = TEST_JOBS=$(TEST_JOBS) tools/run_unit_tests.sh

# Goals that must not overlap with others. Where one is among several, all are made in turn, each in parallel.
ORDERED_GOALS := clean deps format install uninstall run bench tune test test-gpu
GOALS_IN_TURN := $(and $(word 2,$(MAKECMDGOALS)),$(filter $(ORDERED_GOALS),$(MAKECMDGOALS)),$(MAKECMDGOALS))
ifdef GOALS_IN_TURN
  .PHONY: in-turn $(sort $(GOALS_IN_TURN))
  $(sort $(GOALS_IN_TURN)): in-turn ; @:
  in-turn: ; @for goal in $(GOALS_IN_TURN); do $(MAKE) --no-print-directory $$goal || exit; done
endif
