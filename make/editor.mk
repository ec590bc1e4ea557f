# `make compile_commands.json` tells an editor how each file is compiled, for completion and errors.

EDITED = $(sort $(wildcard assignments/*/*.c solutions/sheet*/*.c scenes/*.c examples/*.c) \
    $(BASE) $(PLATFORM) $(PHYSICS) $(COURSE) $(CHECKER) $(CHECKS) $(RUNNER) $(HOST) $(GRAPHICS) \
    $(GRADING) $(JAIL) $(CLI))
EDITOR_FLAGS = $(LANGUAGE) $(INCLUDES) $(WARNINGS) -Wno-unused-parameter

compile_commands.json: always | generated-headers
	@here=$$(pwd | sed 's/[\\"]/\\&/g'); before='['; \
	for file in $(EDITED); do \
	    printf '%s\n  {"directory": "%s", "file": "%s", "command": "cc %s -c %s"}' \
	        "$$before" "$$here" "$$file" '$(strip $(EDITOR_FLAGS))' "$$file"; \
	    before=','; \
	done > $@; printf '\n]\n' >> $@
	@echo 'Wrote $@'
