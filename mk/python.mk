# The Python package is built as users build it, an sdist and then a wheel from that, and is tested
# in an environment of its own. Nothing here runs unless one of these targets is named.
PYTHON ?= python3
PYTHON_BUILD := $(BUILD)/python
PYTHON_BIN := $(PYTHON_BUILD)/env/bin
PIP := $(PYTHON_BIN)/pip --quiet --disable-pip-version-check
PYTHON_FILES := setup.py runtime/python tests/python bench/python examples
NATIVE_SOURCES := $(call sources,runtime/python)
NATIVE_FLAGS = $(LANGUAGE) -DPy_LIMITED_API=0x030B0000 -Iruntime -Iruntime/include \
	-isystem $(shell $(PYTHON) -c 'import sysconfig; print(sysconfig.get_path("include"))')
PACKAGE_INPUTS := pyproject.toml setup.py MANIFEST.in $(TABLES) \
	$(shell find runtime/include runtime/base runtime/lib runtime/python tables -name '*.[ch]' -o -name '*.py' \
		-o -name '*.pyi')

.PHONY: test-python lint-python bench-python

$(PYTHON_BUILD)/env/ready: tests/python/requirements.txt
	$(PYTHON) -m venv --clear $(@D)
	$(PIP) install --no-compile --requirement $<
	touch $@

$(PYTHON_BUILD)/installed: $(PYTHON_BUILD)/env/ready $(PACKAGE_INPUTS)
	rm -rf $(@D)/dist
	$(PYTHON_BIN)/python -m build --quiet --outdir $(@D)/dist .
	$(PIP) install --force-reinstall --no-deps $(@D)/dist/*.whl
	touch $@

$(PYTHON_BUILD)/checked/%.o: %.c $(filter %.h,$(PACKAGE_INPUTS))
	@mkdir -p $(@D)
	$(CC) $(NATIVE_FLAGS) $(WARNINGS) -Werror $(CPPFLAGS) $(CFLAGS) -c $< -o $@
	$(TIDY) $< -- $(NATIVE_FLAGS)

lint-python: $(PYTHON_BUILD)/env/ready $(NATIVE_SOURCES:%.c=$(PYTHON_BUILD)/checked/%.o)
	$(PYTHON_BIN)/ruff check $(PYTHON_FILES)
	$(PYTHON_BIN)/ruff format --check $(PYTHON_FILES)
	$(PYTHON_BIN)/mypy runtime/python/cardtable setup.py bench/python examples

# The tests hold the package equal to the command line, too.
test-python: lint-python $(PYTHON_BUILD)/installed $(BUILD)/cardtable
	BUILD='$(abspath $(BUILD))' $(PYTHON_BIN)/pytest --quiet $(PYTEST_FLAGS)

bench-python: $(PYTHON_BUILD)/installed $(BUILD)/libcardtable.so $(BUILD)/cardtable
	$(PIP) install --requirement bench/python/requirements.txt
	$(PYTHON_BIN)/python bench/python/benchmark.py $(BUILD)/libcardtable.so $(BENCH_FLAGS)
	$(PYTHON_BIN)/python bench/python/calls.py $(BUILD) $(BENCH_FLAGS)
