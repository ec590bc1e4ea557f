# `make run`, and the packages that a build needs. Only `run`, `test` and `bench` install any.

SCENE ?= 7
PURPOSES := build $(if $(GRAPHICS),view) $(if $(GRADING),grade)

# A second make sees the packages that the first has just installed, and uses all processors.
REMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

generated-headers: $(BUILD)/packages-found
$(BUILD)/packages-found: $(BUILD)/settings tools/set-up
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' tools/set-up --check $(PURPOSES)
	@touch $@

.PHONY: run
run:
	@tools/set-up $(PURPOSES)
	+@$(REMAKE) all
	@tools/show-scene $(BUILD)/hooke '$(SCENE)'
