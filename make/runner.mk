# The generated descriptions of the hooks, the runner that calls them, and the recorded references.

TASK_HEADERS := $(sort $(wildcard worksheets/include/hooke/sheet*/*.h))
HOOK_HEADERS := $(addprefix framework/include/hooke/,types.h hooks.h hook_table.h) $(TASK_HEADERS)

# This list changes when a header is removed, which make could not tell from the files' times.
$(GENERATED)/hook_headers: always
	@$(call write_if_changed,$(HOOK_HEADERS))

generated-headers: $(GENERATED)/calls.h
$(GENERATED)/calls.h $(GENERATED)/signatures.c $(GENERATED)/glue.c: tools/signatures.awk $(HOOK_HEADERS) \
    $(GENERATED)/hook_headers
	@mkdir -p $(@D)
	$(Q)awk -v part=$(basename $(@F)) -f $< $(HOOK_HEADERS) > $@

$(BUILD)/libhost.a: $(GENERATED)/signatures.o

# The compiler that the host starts must find cglm where this build did.
COMMA := ,
generated-headers: $(GENERATED)/cglm_flags.inc
$(GENERATED)/cglm_flags.inc: always
	@$(call write_if_changed,$(HASH)define CGLM_FLAGS $(patsubst %,"%"$(COMMA),$(CGLM_FLAGS)))

$(BUILD)/framework/host/connection/launch.o: private CPPFLAGS += $(if $(SANITIZE),-DHOOKE_SANITIZED)

# Every call of a hook passes a forwarder, which optimising turns into a single jump.
$(GENERATED)/glue.o $(BUILD)/framework/runner/snapshot.o: private OPTIMISE = -O2

# Without any debugging data in the runner, gdb would greet each breakpoint with an error.
$(BUILD)/framework/runner/main.o: private OPTIMISE += -g1

# Modules find the whole engine in the runner, so it is linked from objects, and exports their names.
ENGINE_FOR_RUNNER := $(call objects_of,$(filter-out %/todo.c,$(PHYSICS)))
$(BUILD)/hooke-runner: $(call objects_of,$(RUNNER) framework/course/signature.c) $(GENERATED)/glue.o \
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
