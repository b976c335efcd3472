# What differs between the systems that $(CC) may build for. All the makefiles suit GNU make 3.81.
TARGET := $(shell $(CC) -dumpmachine)
SYSTEM := linux
ifneq ($(findstring darwin,$(TARGET))$(findstring macos,$(TARGET)),)
SYSTEM := macos
endif
ifneq ($(findstring mingw,$(TARGET))$(findstring windows,$(TARGET)),)
SYSTEM := windows
endif

OTHER_SYSTEM_SOURCE := runtime/base/os_windows.c
LIBS := -lz -lm -pthread
LIBRARY_FLAGS := -fPIC -fvisibility=hidden
EXE :=
BENCH := cardtable-bench

# SHARED_NAME is what a linker looks for, SONAME what a program loads, and SHARED_FILE the file.
ifeq ($(SYSTEM),linux)
SHARED_NAME := libcardtable.so
SONAME := libcardtable.so.1
SHARED_FILE := libcardtable.so.$(VERSION)
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
LIBRARY_FLAGS += -fno-semantic-interposition
LOADER_LIBS := -ldl
endif

ifeq ($(SYSTEM),macos)
SHARED_NAME := libcardtable.dylib
SONAME := libcardtable.1.dylib
SHARED_FILE := libcardtable.$(VERSION).dylib
SHARED_FLAGS = -dynamiclib '-Wl,-install_name,$(LIBDIR)/$(SONAME)' \
	-Wl,-compatibility_version,1.0.0 -Wl,-current_version,$(VERSION)
endif

ifeq ($(SYSTEM),windows)
OTHER_SYSTEM_SOURCE := runtime/base/os_posix.c
EXE := .exe
# The benchmark forks, and loads its peers with dlopen.
BENCH :=
SHARED_NAME := cardtable.dll
SHARED_FLAGS = -shared $(BUILD)/cardtable.def -Wl,--out-implib,$(BUILD)/libcardtable.dll.a
LIBRARY_FLAGS :=
# Programs and the DLL carry zlib and the threads library, and get the stack that Linux gives.
LIBS := -static $(LIBS) -Wl,--stack,8388608
# gcc checks formats against Microsoft's printf, although the code uses MinGW's standard one.
WARNINGS += -Wno-format
# gcc cannot align the stack beyond 16 bytes here, yet spills wide vectors with aligned moves.
ifeq ($(findstring clang,$(shell $(CC) --version)),)
SYSTEM_FLAGS := -Wa,-muse-unaligned-vector-move
endif
ifeq ($(origin AR),default)
AR := $(shell $(CC) -print-prog-name=ar)
endif

$(BUILD)/$(SHARED_NAME): $(BUILD)/cardtable.def
$(BUILD)/cardtable.def: packaging/symbols.txt
	mkdir -p $(@D)
	{ echo EXPORTS; cat $<; } >$@
endif
