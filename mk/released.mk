# make check-released: what the last release declared and exported must still be there, unchanged.

.PHONY: check-released
check-released: $(SHARED_LIB)
	@$(CC) -std=c11 -fsyntax-only -Iinclude $(ABI_DEFINES) packaging/released/interface.c
	@! nm -D --defined-only --format=just-symbols $< | grep -vxFf - packaging/released/symbols.txt || \
	  { echo '$< lacks the released symbols above.' >&2; false; }
	@echo "The $$(wc -l < packaging/released/symbols.txt) released symbols, their prototypes and the constants are unchanged."
TEST_TARGETS += check-released
