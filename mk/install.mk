# Installing, and the source archive. docs/install.md lists the variables.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
CC_FOR_BUILD ?= cc

# Only bash expands the ~ of PREFIX=~/.local.
expand_home = $(if $(filter ~ ~/%,$(firstword $($1))),$(eval override $1 := $(HOME)$(patsubst ~%,%,$($1))))
$(foreach folder,PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR DESTDIR,$(call expand_home,$(folder)))

INSTALLED_PROGRAMS := cardtable cardtable-gen cardtable-bench
SHARED_LIBRARY := libcardtable.so.$(VERSION)
PKG_CONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/cardtable.pc
MAN_PAGE = $(DESTDIR)$(MANDIR)/man1/cardtable.1
COMPLETION = $(DESTDIR)$(DATADIR)/bash-completion/completions/cardtable

.PHONY: install uninstall dist

# The page is the program's own help. A cross build that cannot run it builds a native one to ask.
$(BUILD)/cardtable.1: $(BUILD)/cardtable $(wildcard packaging/man*)
	if $(RUN) $< --version >/dev/null 2>&1; then \
		sh packaging/man.sh $(RUN) $< >$@; \
	else \
		$(MAKE) BUILD=$(BUILD)/native CC='$(CC_FOR_BUILD)' AR=ar CFLAGS= CPPFLAGS= LDFLAGS= \
			$(BUILD)/native/cardtable && sh packaging/man.sh $(BUILD)/native/cardtable >$@; \
	fi

install: all $(BUILD)/cardtable.1
	umask 022 && mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(INCLUDEDIR)' \
		"$$(dirname '$(PKG_CONFIG_FILE)')" "$$(dirname '$(MAN_PAGE)')" "$$(dirname '$(COMPLETION)')"
	install -m 755 $(addprefix $(BUILD)/,$(INSTALLED_PROGRAMS)) '$(DESTDIR)$(BINDIR)'
	install -m 644 runtime/include/cardtable.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(BUILD)/libcardtable.a '$(DESTDIR)$(LIBDIR)'
	install -m 755 $(BUILD)/libcardtable.so '$(DESTDIR)$(LIBDIR)/$(SHARED_LIBRARY)'
	ln -sf $(SHARED_LIBRARY) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libcardtable.so'
	sh packaging/pkg-config.sh '$(VERSION)' '$(PREFIX)' '$(LIBDIR)' '$(INCLUDEDIR)' '$(LIBS)' \
		>'$(PKG_CONFIG_FILE)'
	chmod 644 '$(PKG_CONFIG_FILE)'
	install -m 644 $(BUILD)/cardtable.1 '$(MAN_PAGE)'
	install -m 644 packaging/completion.bash '$(COMPLETION)'

uninstall:
	rm -f $(foreach name,$(INSTALLED_PROGRAMS),'$(DESTDIR)$(BINDIR)/$(name)') \
		'$(DESTDIR)$(INCLUDEDIR)/cardtable.h' \
		$(foreach name,libcardtable.a libcardtable.so $(SONAME) $(SHARED_LIBRARY),'$(DESTDIR)$(LIBDIR)/$(name)') \
		'$(PKG_CONFIG_FILE)' '$(MAN_PAGE)' '$(COMPLETION)'

dist:
	sh packaging/dist.sh cardtable-$(VERSION) '$(BUILD)'
