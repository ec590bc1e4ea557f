# The formatter and the linter, on all C code or on FILES="...".
#
# `make tidy` analyses only the files that have changed since they last passed, and notes those that pass
# in .ci/tidy-passed.txt. `make tidy THOROUGH=1` analyses them all.

FILES ?= $(shell find framework solutions scenes worksheets examples tests -name '*.[ch]' -not -path '*/released/*' \
    2>/dev/null | sort)
TIDY_FLAGS = $(LANGUAGE) $(INCLUDES) -Itests -I$(GENERATED)/base

.PHONY: format format-check tidy
format:
	@clang-format -i $(FILES)

format-check:
	@clang-format --dry-run --Werror $(FILES)

tidy: generated-headers $(GENERATED)/base/suites.inc
	@bash tools/tidy $(if $(THOROUGH),--all) .ci/tidy-passed.txt $(filter %.c,$(FILES)) -- $(TIDY_FLAGS)
