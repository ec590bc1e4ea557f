# The formatter and the linter, on all C code or on FILES="...".

FILES ?= $(shell find framework solutions scenes worksheets examples tests -name '*.[ch]' 2>/dev/null | sort)
TIDY_FLAGS = $(LANGUAGE) $(INCLUDES) -Itests -I$(GENERATED)/base

.PHONY: format format-check tidy
format:
	@clang-format -i $(FILES)

format-check:
	@clang-format --dry-run --Werror $(FILES)

tidy: $(addprefix tidy/,$(filter %.c,$(FILES)))

tidy/%: always generated-headers $(GENERATED)/base/suites.inc
	@mkdir -p $(dir $(BUILD)/$@)
	@clang-tidy --quiet $* -- $(TIDY_FLAGS) > $(BUILD)/$@.log 2>&1 || { cat $(BUILD)/$@.log; false; }
