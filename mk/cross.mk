# Cross builds with zig, whose tools live in an environment of their own.
CROSS := $(BUILD)/cross
CROSS_PYTHON := $(abspath $(CROSS))/env/bin/python
ZIG := $(CROSS_PYTHON) -m ziglang
MACOS_BUILDS := macos/aarch64 macos/x86_64

.PHONY: wheels test-wheels macos $(MACOS_BUILDS)

$(CROSS)/env/ready: packaging/requirements.txt
	$(or $(PYTHON),python3) -m venv --clear $(@D)
	$(CROSS_PYTHON) -m pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# WHEELS picks platforms, such as WHEELS=manylinux_2_17_x86_64.
wheels: $(CROSS)/env/ready
	rm -rf $(BUILD)/wheels
	sh packaging/wheels.sh $(CROSS_PYTHON) $(BUILD)/wheels $(WHEELS)

test-wheels: wheels
	BUILD='$(BUILD)' sh tests/run.sh tests/packages/wheels.sh

# macOS has zlib, but zig has neither its headers nor the stub that a linker needs.
$(CROSS)/macos-zlib/libz.tbd: packaging/libz.tbd
	mkdir -p $(@D)
	cp /usr/include/zlib.h /usr/include/zconf.h $< $(@D)

macos: $(MACOS_BUILDS)
$(MACOS_BUILDS): macos/%: $(CROSS)/env/ready $(CROSS)/macos-zlib/libz.tbd
	$(MAKE) BUILD=$(CROSS)/macos-$* CC='$(ZIG) cc -target $*-macos.11.0' AR='$(ZIG) ar' \
		CPPFLAGS=-I$(CROSS)/macos-zlib LDFLAGS=-L$(CROSS)/macos-zlib all $(MACOS_GOALS)
