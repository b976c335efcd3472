# Line coverage of the quick tests, by gcc's gcov.
COVERED := $(BUILD)/coverage

.PHONY: coverage

coverage:
	find $(COVERED) -name '*.gcda' -delete 2>/dev/null || true
	$(MAKE) BUILD=$(COVERED) CC=gcc CFLAGS='-O1 --coverage' test
	@gcov --stdout $$(find $(COVERED)/obj/gen $(COVERED)/obj/runtime -name '*.gcno') 2>/dev/null \
		| awk -f tests/coverage.awk | sort -n
