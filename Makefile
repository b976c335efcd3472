# All output goes to $(BUILD). CC, CFLAGS, CPPFLAGS and LDFLAGS are yours to set.
BUILD ?= build
CFLAGS ?= -O2 -g
# RUN prefixes every program that the tests start, for example an emulator.
RUN ?=

VERSION := $(shell sed -n 's/^.define CT_VERSION "\(.*\)"/\1/p' runtime/include/cardtable.h)
SONAME := libcardtable.so.1
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wno-psabi
# Without contraction, a seed gives the same floating-point result on every kernel and CPU.
LANGUAGE := -std=c11 -D_GNU_SOURCE -ffp-contract=off -pthread
LIBS := -lz -lm -pthread

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
BASE_OBJECTS := $(call objects,$(call sources,runtime/base))
LIB_OBJECTS := $(BASE_OBJECTS) $(call objects,$(call sources,runtime/lib))
CLI_OBJECTS := $(call objects,$(call sources,runtime/cli))
GEN_OBJECTS := $(call objects,$(call sources,gen))
BENCH_OBJECTS := $(call objects,$(call sources,bench))
TABLES := $(wildcard tables/*.ctt)

.PHONY: all tables bench clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(addprefix $(BUILD)/,cardtable cardtable-gen cardtable-bench libcardtable.a libcardtable.so)

# Each part sees only the headers that it may depend on.
$(BUILD)/obj/gen/%.o: PART_FLAGS := -Itables -Iruntime/include
LIBRARY_FLAGS := -fPIC -fvisibility=hidden -fno-semantic-interposition
$(BUILD)/obj/runtime/base/%.o: PART_FLAGS := -Iruntime/include $(LIBRARY_FLAGS)
$(BUILD)/obj/runtime/lib/%.o: PART_FLAGS := -Itables -Iruntime/include -Iruntime/lib $(LIBRARY_FLAGS)
$(BUILD)/obj/runtime/cli/%.o: PART_FLAGS := -Iruntime/include -Iruntime/cli
$(BUILD)/obj/bench/%.o: PART_FLAGS := -Iruntime/include -Ibench

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -Iruntime $(PART_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/obj/runtime/lib/table/builtin.o: $(TABLES)

$(BUILD)/libcardtable.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/libcardtable.so: $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ $(LIBS) -o $@
	ln -sf $(@F) $(BUILD)/$(SONAME)

$(BUILD)/cardtable: $(CLI_OBJECTS) $(BUILD)/libcardtable.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/cardtable-gen: $(GEN_OBJECTS) $(BASE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/cardtable-bench: $(BENCH_OBJECTS) $(BUILD)/libcardtable.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -ldl -o $@

tables: $(BUILD)/cardtable-gen
	$< --output tables

bench: $(BUILD)/cardtable-bench $(BUILD)/cardtable
	$< $(BENCH_FLAGS)

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
