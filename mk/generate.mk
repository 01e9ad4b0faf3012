# make generate: rewrites the files that follow from the table of routines in interface/routines/. They are committed,
# so a build needs no Python. make check-generated fails if one is stale.

GENERATE = $(PYTHON) -B tools/generate --clang-format $(CLANG_FORMAT)

.PHONY: generate check-generated
generate:
	$(Q)$(GENERATE)

check-generated:
	$(Q)$(GENERATE) --check
