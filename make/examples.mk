# make examples: each examples/NAME.c becomes build/examples/NAME, on the engine and your own hooks.
# HOOKS=solutions takes the answers instead, where this copy has them.

HOOKS ?= assignments
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard examples/*.c))

$(BUILD)/assignments/%.o: private OPTIMISE = -O2
$(BUILD)/assignments/%.o: private WARNINGS += -Wno-unused-parameter

.PHONY: examples all-hooks-found
examples: $(EXAMPLES)

all-hooks-found:
	@test -d '$(HOOKS)/sheet8' || { \
	    echo 'The examples need the hooks of all eight sheets, and there is no $(HOOKS)/sheet8 here.' >&2; exit 2; }

# Linked each time, because HOOKS may have changed.
$(EXAMPLES): %: all-hooks-found %.o $(call objects_of,$(wildcard $(HOOKS)/sheet*/*.c)) $(BUILD)/libhooke.a
	$(call say,link,$@)
	$(Q)$(LINK) $(filter %.o %.a,$^) -lm -o $@
