# A test is a program, tests/**/test_*.c, or a script, tests/**/test_*.sh.
# Scripts under tests/full/ run only in test-full. ONLY=word picks tests by path.
TEST_SOURCES := $(sort $(shell find tests -path '*$(ONLY)*' -name 'test_*.c'))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TEST_SOURCES))
TEST_SCRIPTS := $(sort $(shell find tests -path '*$(ONLY)*' -name 'test_*.sh'))
TEST_SUPPORT := $(call objects,$(call sources,tests/support))
TEST_TOOLS := $(BUILD)/cardtable $(BUILD)/cardtable-gen $(BUILD)/cardtable-bench
TEST_FLAGS := -Itables -Iruntime -Iruntime/include -Iruntime/lib -Iruntime/cli -Itests/support -Ibench
RUN_TESTS = BUILD='$(BUILD)' RUN='$(RUN)' sh tests/run.sh

.PHONY: test test-full test-programs

$(BUILD)/obj/tests/%.o: PART_FLAGS := $(TEST_FLAGS)

# An archive, so that a test links only the references and command-line parts that it uses.
$(BUILD)/tests/support.a: $(TEST_SUPPORT) $(filter-out %/main.o,$(CLI_OBJECTS) $(BENCH_OBJECTS))
	@mkdir -p $(@D)
	rm -f $@
	$(AR) qcs $@ $^

# These tests make the Nth allocation or thread creation fail: see tests/support/faults.h.
$(BUILD)/tests/faults/%: WRAP := $(foreach name,malloc calloc realloc aligned_alloc free \
	pthread_create,-Wl,--wrap=$(name))

$(TEST_PROGRAMS): $(BUILD)/%: $(BUILD)/obj/%.o $(BUILD)/tests/support.a $(BUILD)/libcardtable.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $(WRAP) $^ $(LIBS) -ldl -o $@

# A program of release 1.0.0, on today's library: with its own header, and with today's.
RELEASE := tests/frozen/1.0.0
ALL_CLIENTS := tests/release/client tests/release/client-recompiled
CLIENTS := $(addprefix $(BUILD)/,$(shell printf '%s\n' $(ALL_CLIENTS) | grep -F -e '$(ONLY)'))

$(BUILD)/tests/release/client: $(RELEASE)/include/cardtable.h
$(BUILD)/tests/release/client-recompiled: runtime/include/cardtable.h
$(addprefix $(BUILD)/,$(ALL_CLIENTS)): $(wildcard $(RELEASE)/client/*) $(BUILD)/libcardtable.a
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -I$(dir $(filter %/cardtable.h,$^)) $(CPPFLAGS) $(CFLAGS) \
		$(LDFLAGS) $(filter %.c,$^) $(filter %.a,$^) $(LIBS) -o $@

test-programs: $(TEST_PROGRAMS) $(CLIENTS) $(TEST_TOOLS)

test: test-programs
	@$(RUN_TESTS) $(TEST_PROGRAMS) $(CLIENTS) $(filter-out tests/full/%,$(TEST_SCRIPTS))

test-full: test-programs
	@TEST_FULL=1 $(RUN_TESTS) $(TEST_PROGRAMS) $(CLIENTS) $(TEST_SCRIPTS)
