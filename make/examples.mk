# `make examples` links each examples/NAME.c with the engine and your own hooks, as build/examples/NAME.
# HOOKS=solutions uses the answers instead, if this copy has them.

HOOKS ?= assignments
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard examples/*.c))
CHOSEN := $(wildcard $(HOOKS)/sheet*/*.c)
# A task that the instructor has left out has no file of yours, so its solution takes that place.
GIVEN := $(filter-out $(CHOSEN:$(HOOKS)/%=solutions/%),$(wildcard solutions/sheet*/*.c))

$(BUILD)/assignments/%.o: private OPTIMISE = -O2
$(BUILD)/assignments/%.o: private WARNINGS += -Wno-unused-parameter

.PHONY: examples all-hooks-found
examples: $(EXAMPLES)

all-hooks-found:
	@test -d '$(HOOKS)/sheet8' || { \
	    echo 'The examples need the hooks of all eight sheets, and there is no $(HOOKS)/sheet8 here.' >&2; exit 2; }

# From an archive, the linker takes only the files whose hooks a game uses, so an added task cannot clash with
# a helper in an older answer. The archive is rebuilt each time, because HOOKS may have changed.
$(BUILD)/libhooke-chosen.a: $(call objects_of,$(CHOSEN) $(GIVEN)) all-hooks-found

$(EXAMPLES): %: %.o $(BUILD)/libhooke-chosen.a $(BUILD)/libhooke.a
	$(call say,link,$@)
	$(Q)$(LINK) $(filter %.o %.a,$^) -lm $(TO_TARGET)
