# `make fuzz` runs every tests/fuzz/fuzz_NAME.c under libFuzzer, and `make fuzz/NAME` runs one.
# The corpus grows in $(FUZZ_BUILD)/corpus, and an input that fails is saved beside it.
FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
# At its usual limit, one Omaha range could outlast the timeout in this build.
FUZZ_FLAGS += -DCT_MOST_RANGE_WORK=10000000
FUZZ_NAMES := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_RUNS := $(addprefix fuzz/,$(FUZZ_NAMES))

.SECONDARY: $(FUZZ_NAMES:%=$(BUILD)/obj/tests/fuzz/fuzz_%.o)
.PHONY: fuzz fuzz-programs $(FUZZ_RUNS)

# See tests/fuzz/commands.h.
$(addprefix $(BUILD)/fuzz_,csv lines options): WRAP := -Wl,--wrap=ct_evaluator_open,--wrap=ct_evaluator_close

# These are built by a second make, whose BUILD and CFLAGS instrument everything once.
$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/tests/support.a $(BUILD)/libcardtable.a
	$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $(WRAP) $^ $(LIBS) -o $@

fuzz-programs:
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) CFLAGS='$(FUZZ_FLAGS)' \
		$(addprefix $(FUZZ_BUILD)/fuzz_,$(FUZZ_NAMES))

$(FUZZ_RUNS): fuzz/%: fuzz-programs
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	$(FUZZ_BUILD)/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -close_fd_mask=2 \
		-artifact_prefix=$(FUZZ_BUILD)/$*- $(FUZZ_BUILD)/corpus/$* $(wildcard tests/fuzz/seeds/$*)

fuzz: $(FUZZ_RUNS)
