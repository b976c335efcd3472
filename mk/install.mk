# Installing, and the source archive. docs/install.md lists the variables.
PREFIX ?= $(or $(prefix),/usr/local)
BINDIR ?= $(or $(bindir),$(PREFIX)/bin)
LIBDIR ?= $(or $(libdir),$(PREFIX)/lib)
INCLUDEDIR ?= $(or $(includedir),$(PREFIX)/include)
DATADIR ?= $(or $(datadir),$(PREFIX)/share)
MANDIR ?= $(or $(mandir),$(DATADIR)/man)
CC_FOR_BUILD ?= cc

# Only bash expands the ~ of PREFIX=~/.local.
expand_home = $(if $(filter ~ ~/%,$(firstword $($1))),$(eval override $1 := $(HOME)$(patsubst ~%,%,$($1))))
$(foreach folder,PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR DESTDIR,$(call expand_home,$(folder)))

PKG_CONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/cardtable.pc
MAN_PAGE = $(DESTDIR)$(MANDIR)/man1/cardtable.1
COMPLETION = $(DESTDIR)$(DATADIR)/bash-completion/completions/cardtable

.PHONY: install uninstall dist

# A Mac's library holds the path where it is installed, so it is linked again when that changes.
ifeq ($(SYSTEM),macos)
$(BUILD)/$(SHARED_NAME): $(BUILD)/obj/libdir-$(firstword $(shell echo '$(LIBDIR)' | cksum))
$(BUILD)/obj/libdir-%:
	mkdir -p $(@D)
	rm -f $(@D)/libdir-*
	touch $@
endif

# The page is the program's own help. A cross build that cannot run it builds a native one to ask.
$(BUILD)/cardtable.1: $(BUILD)/cardtable$(EXE) $(wildcard packaging/man*)
	if $(RUN) $< --version >/dev/null 2>&1; then \
		sh packaging/man.sh $(RUN) $< >$@; \
	else \
		$(MAKE) BUILD=$(BUILD)/native CC='$(CC_FOR_BUILD)' AR=ar CFLAGS= CPPFLAGS= LDFLAGS= \
			$(BUILD)/native/cardtable && sh packaging/man.sh $(BUILD)/native/cardtable >$@; \
	fi

install: all $(BUILD)/cardtable.1
	umask 022 && mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(INCLUDEDIR)' \
		"$$(dirname '$(PKG_CONFIG_FILE)')" "$$(dirname '$(MAN_PAGE)')" "$$(dirname '$(COMPLETION)')"
	install -m 755 $(addprefix $(BUILD)/,$(PROGRAMS)) '$(DESTDIR)$(BINDIR)'
	install -m 644 runtime/include/cardtable.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(BUILD)/libcardtable.a '$(DESTDIR)$(LIBDIR)'
ifeq ($(SYSTEM),windows)
	install -m 755 $(BUILD)/$(SHARED_NAME) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(BUILD)/libcardtable.dll.a '$(DESTDIR)$(LIBDIR)'
else
	install -m 755 $(BUILD)/$(SHARED_NAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_FILE)'
	ln -sf $(SHARED_FILE) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_NAME)'
endif
	sh packaging/pkg-config.sh '$(VERSION)' '$(PREFIX)' '$(LIBDIR)' '$(INCLUDEDIR)' '-lz -lm -pthread' \
		>'$(PKG_CONFIG_FILE)'
	chmod 644 '$(PKG_CONFIG_FILE)'
	install -m 644 $(BUILD)/cardtable.1 '$(MAN_PAGE)'
	install -m 644 packaging/completion.bash '$(COMPLETION)'

uninstall:
	rm -f $(foreach name,$(PROGRAMS) cardtable.dll,'$(DESTDIR)$(BINDIR)/$(name)') \
		'$(DESTDIR)$(INCLUDEDIR)/cardtable.h' \
		$(foreach name,libcardtable.a libcardtable.dll.a $(SHARED_NAME) $(SONAME) $(SHARED_FILE),'$(DESTDIR)$(LIBDIR)/$(name)') \
		'$(PKG_CONFIG_FILE)' '$(MAN_PAGE)' '$(COMPLETION)'

dist:
	sh packaging/dist.sh cardtable-$(VERSION) '$(BUILD)'
