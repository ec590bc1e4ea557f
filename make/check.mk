# Lists the hooks that have checks in worksheets/sheetN/checks/, for framework/checker/cases/checks.c.

# The hook's name is the word after HOOK_CHECKS, which the formatter may have put on the next line.
FIND_CHECKS := /^HOOK_CHECKS/ { line = substr($$0, 13); if (line == "") getline line; \
    match(line, /[a-z0-9_]+/); print substr(line, RSTART, RLENGTH) }
CHECKED_HOOKS = $(shell awk '$(FIND_CHECKS)' $(CHECKS) /dev/null)

generated-headers: $(GENERATED)/checks.inc
$(GENERATED)/checks.inc: always
	@$(call write_if_changed,$(HASH)define EACH_CHECKED_HOOK(X) $(patsubst %,X(%),$(CHECKED_HOOKS)))
