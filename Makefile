# All output goes to $(BUILD). CC, CFLAGS, CPPFLAGS and LDFLAGS are yours to set.
BUILD ?= build
CFLAGS ?= -O2 -g
# RUN prefixes every program that the tests start, for example an emulator.
RUN ?=

# V=1 shows every command. Otherwise make names only what it links, and with -s nothing.
ifndef V
.SILENT:
endif
SAY := $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),@:,@echo)

VERSION := $(shell sed -n 's/^.define CT_VERSION "\(.*\)"/\1/p' runtime/include/cardtable.h)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 -Wno-psabi
# Without contraction, a seed gives the same floating-point result on every kernel and CPU.
LANGUAGE := -std=c11 -D_GNU_SOURCE -ffp-contract=off -pthread

.DEFAULT_GOAL := all
include mk/system.mk

sources = $(filter-out $(OTHER_SYSTEM_SOURCE),$(sort $(shell find $(1) -name '*.c')))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
BASE_OBJECTS := $(call objects,$(call sources,runtime/base))
LIB_OBJECTS := $(BASE_OBJECTS) $(call objects,$(call sources,runtime/lib))
CLI_OBJECTS := $(call objects,$(call sources,runtime/cli))
GEN_OBJECTS := $(call objects,$(call sources,gen))
BENCH_OBJECTS := $(call objects,$(if $(BENCH),$(sort $(wildcard bench/*.c)),bench/naive.c bench/plain_blackjack.c))
PROGRAMS := $(addsuffix $(EXE),cardtable cardtable-gen $(BENCH))
TABLES := $(wildcard tables/*.ctt)

.PHONY: all tables bench clean
.DELETE_ON_ERROR:

all: $(addprefix $(BUILD)/,$(PROGRAMS) libcardtable.a $(SHARED_NAME))

# Each part sees only the headers that it may depend on.
$(BUILD)/obj/gen/%.o: PART_FLAGS := -Itables -Iruntime/include
$(BUILD)/obj/runtime/base/%.o: PART_FLAGS := $(LIBRARY_FLAGS)
$(BUILD)/obj/runtime/lib/%.o: PART_FLAGS := -Itables -Iruntime/include -Iruntime/lib $(LIBRARY_FLAGS)
$(BUILD)/obj/runtime/cli/%.o: PART_FLAGS := -Iruntime/include -Iruntime/cli
$(BUILD)/obj/bench/%.o: PART_FLAGS := -Iruntime/include -Ibench

# Objects are built again when the compiler's target changes.
TARGET_STAMP := $(BUILD)/obj/for-$(TARGET)
$(TARGET_STAMP):
	mkdir -p $(@D)
	rm -f $(@D)/for-*
	touch $@

$(BUILD)/obj/%.o: %.c $(TARGET_STAMP)
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(SYSTEM_FLAGS) -Iruntime $(PART_FLAGS) $(CPPFLAGS) $(CFLAGS) \
		-MMD -MP -c $< -o $@

$(BUILD)/obj/runtime/lib/table/builtin.o: $(TABLES)

$(BUILD)/libcardtable.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

LINK = $(CC) $(CFLAGS) $(SYSTEM_FLAGS) $(LDFLAGS)

$(BUILD)/$(SHARED_NAME): $(LIB_OBJECTS)
	$(SAY) $@
	$(LINK) $(SHARED_FLAGS) $(LIB_OBJECTS) $(LIBS) -o $@
	$(if $(SONAME),ln -sf $(@F) $(BUILD)/$(SONAME))

$(BUILD)/cardtable$(EXE): $(CLI_OBJECTS) $(BUILD)/libcardtable.a
$(BUILD)/cardtable-gen$(EXE): $(GEN_OBJECTS) $(BASE_OBJECTS)
$(BUILD)/cardtable-bench$(EXE): $(BENCH_OBJECTS) $(BUILD)/libcardtable.a
$(addprefix $(BUILD)/,$(PROGRAMS)):
	$(SAY) $@
	$(LINK) $^ $(LIBS) $(LOADER_LIBS) -o $@

tables: $(BUILD)/cardtable-gen$(EXE)
	$< --output tables

bench: $(BUILD)/cardtable-bench $(BUILD)/cardtable
	$< $(BENCH_FLAGS)

clean:
	rm -rf $(BUILD)

include $(filter-out mk/system.mk,$(sort $(wildcard mk/*.mk)))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
