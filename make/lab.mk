# What the lab knows about the hooks, the runner that calls them, and the recorded references.

HOOK_HEADERS := framework/include/hooke/types.h framework/include/hooke/hooks.h

generated-headers: $(GENERATED)/calls.h
$(GENERATED)/calls.h $(GENERATED)/signatures.c $(GENERATED)/glue.c: tools/signatures.awk $(HOOK_HEADERS)
	@mkdir -p $(@D)
	$(Q)awk -v part=$(basename $(@F)) -f $< $(HOOK_HEADERS) > $@

$(BUILD)/liblab.a: $(GENERATED)/signatures.o

# The compiler that the lab starts must find cglm where this build did.
COMMA := ,
generated-headers: $(GENERATED)/cglm_flags.inc
$(GENERATED)/cglm_flags.inc: always
	@$(call write_if_changed,$(HASH)define CGLM_FLAGS $(patsubst %,"%"$(COMMA),$(CGLM_FLAGS)))

$(BUILD)/framework/lab/launch.o: private CPPFLAGS += $(if $(SANITIZE),-DHOOKE_SANITIZED)

# Every call of a hook passes a forwarder, which optimising turns into a single jump.
$(GENERATED)/glue.o $(BUILD)/framework/lab/runner/snapshot.o: private OPTIMISE = -O2

# Without any debugging data in the runner, gdb would greet each breakpoint with an error.
$(BUILD)/framework/lab/runner/main.o: private OPTIMISE += -g1

# Modules find the whole engine in the runner, so it is linked from objects, and exports their names.
ENGINE_FOR_RUNNER := $(call objects_of,$(filter-out %/todo.c,$(PHYSICS)))
$(BUILD)/hooke-runner: $(call objects_of,$(RUNNER) framework/lab/signature.c) $(GENERATED)/glue.o \
    $(GENERATED)/signatures.o $(ENGINE_FOR_RUNNER) $(BUILD)/libbase.a
	$(call say,link,$@)
	$(Q)$(LINK) -rdynamic $^ -lm -ldl -o $@

all: $(BUILD)/hooke-runner

# The program itself knows what is out of date, and does nothing in a student's copy.
.PHONY: record stubs
all: record
record: $(BUILD)/hooke $(BUILD)/hooke-runner
	$(Q)$(BUILD)/hooke record

# For course authors: writes the stubs that assignments/ lacks, and never touches a file that is there.
stubs: $(BUILD)/hooke $(BUILD)/hooke-runner
	$(Q)$(BUILD)/hooke record --stubs
