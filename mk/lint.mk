C_FILES := $(sort $(shell find tables gen runtime tests bench $(wildcard examples) -name '*.[ch]'))
# The Python extension is checked by test-python, which has Python's headers.
TIDY_FILES := $(filter-out runtime/python/%,$(filter %.c,$(C_FILES)))
# Frozen files never change, whatever a later formatter makes of them.
FORMAT_FILES := $(filter-out tests/frozen/%,$(C_FILES))
TIDY_TARGETS := $(addprefix tidy/,$(TIDY_FILES))
# The analyser's default budget of paths for a function is ten times this, and takes six times as long.
TIDY := clang-tidy --quiet $(addprefix --extra-arg=,-Xclang -analyzer-config -Xclang max-nodes=22500)
MINGW := --target=x86_64-w64-mingw32 -isystem /usr/share/mingw-w64/include

.PHONY: format lint $(TIDY_TARGETS)

format:
	clang-format -i $(FORMAT_FILES)

lint: $(TIDY_TARGETS)
	clang-format --dry-run -Werror $(FORMAT_FILES)

$(TIDY_TARGETS): tidy/%:
	$(TIDY) $* -- $(LANGUAGE) $(TEST_FLAGS) $(if $(findstring windows,$*),$(MINGW))
