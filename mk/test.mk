# A test is a program, tests/**/test_*.c, or a script, tests/**/test_*.sh.
# Scripts under tests/full/ run only in test-full. ONLY=word picks tests by path, and
# EXCEPT='word...' leaves some out.
find_tests = $(sort $(shell find tests -path '*$(ONLY)*' \
	$(foreach word,$(EXCEPT),! -path '*$(word)*') -name 'test_*.$(1)'))

# The fault tests need the linker's --wrap, and two tests start programs through a Unix shell.
UNFIT_macos := tests/faults/%
UNFIT_windows := tests/faults/% %/test_wrong_tables.c %/test_regenerate.c
SKIPPED_TESTS := $(filter $(UNFIT_$(SYSTEM)),$(call find_tests,c))
TEST_SOURCES := $(filter-out $(SKIPPED_TESTS),$(call find_tests,c))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%$(EXE),$(TEST_SOURCES))
TEST_SCRIPTS := $(call find_tests,sh)
TEST_SUPPORT := $(call objects,$(call sources,tests/support))
TEST_TOOLS := $(addprefix $(BUILD)/,$(PROGRAMS) $(SHARED_NAME))
TEST_FLAGS := -Itables -Iruntime -Iruntime/include -Iruntime/lib -Iruntime/cli -Itests/support -Ibench
RUN_TESTS = BUILD='$(BUILD)' RUN='$(RUN)' CC='$(CC)' SYSTEM=$(SYSTEM) SKIPPED='$(SKIPPED_TESTS)' sh tests/run.sh

.PHONY: test check test-full test-programs

ifeq ($(SYSTEM),windows)
TEST_SYSTEM_FLAGS := -include tests/support/unix_on_windows.h
TEST_SUPPORT := $(filter-out %/faults.o,$(TEST_SUPPORT))
endif

$(BUILD)/obj/tests/%.o: PART_FLAGS := $(TEST_FLAGS) $(TEST_SYSTEM_FLAGS)

# An archive, so that a test links only the references and command-line parts that it uses.
$(BUILD)/tests/support.a: $(TEST_SUPPORT) $(filter-out %/main.o,$(CLI_OBJECTS) $(BENCH_OBJECTS))
	@mkdir -p $(@D)
	rm -f $@
	$(AR) qcs $@ $^

# These tests make the Nth allocation or thread creation fail: see tests/support/faults.h.
$(BUILD)/tests/faults/%: WRAP := $(foreach name,malloc calloc realloc aligned_alloc free \
	pthread_create,-Wl,--wrap=$(name))

$(TEST_PROGRAMS): $(BUILD)/%$(EXE): $(BUILD)/obj/%.o $(BUILD)/tests/support.a $(BUILD)/libcardtable.a
	@mkdir -p $(@D)
	$(LINK) $(WRAP) $^ $(LIBS) $(LOADER_LIBS) -o $@

# A program of release 1.0.0, on today's library: with its own header, and with today's.
RELEASE := tests/frozen/1.0.0
ALL_CLIENTS := tests/release/client$(EXE) tests/release/client-recompiled$(EXE)
CLIENTS := $(addprefix $(BUILD)/,$(shell printf '%s\n' $(ALL_CLIENTS) | grep -F -e '$(ONLY)'))

$(BUILD)/tests/release/client$(EXE): $(RELEASE)/include/cardtable.h
$(BUILD)/tests/release/client-recompiled$(EXE): runtime/include/cardtable.h
$(addprefix $(BUILD)/,$(ALL_CLIENTS)): $(wildcard $(RELEASE)/client/*) $(BUILD)/libcardtable.a
	@mkdir -p $(@D)
	$(LINK) $(LANGUAGE) $(WARNINGS) $(TEST_SYSTEM_FLAGS) -I$(dir $(filter %/cardtable.h,$^)) \
		$(CPPFLAGS) $(filter %.c,$^) $(filter %.a,$^) $(LIBS) -o $@

test-programs: $(TEST_PROGRAMS) $(CLIENTS) $(TEST_TOOLS)

test check: test-programs
	@$(RUN_TESTS) $(TEST_PROGRAMS) $(CLIENTS) $(filter-out tests/full/%,$(TEST_SCRIPTS))

test-full: test-programs
	@TEST_FULL=1 $(RUN_TESTS) $(TEST_PROGRAMS) $(CLIENTS) $(TEST_SCRIPTS)
