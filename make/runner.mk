# Generating code from the hooks' headers, linking the runner, and recording the references.

TASK_HEADERS := $(sort $(wildcard worksheets/include/hooke/sheet*/*.h))
HOOK_HEADERS := $(addprefix framework/include/hooke/,types.h hooks.h hook_table.h) \
    $(sort $(wildcard framework/include/hooke/*_types.h)) $(TASK_HEADERS)

# Make cannot tell from modification times that a header has been removed, so we keep a list of them in a file.
$(GENERATED)/hook_headers: always
	@$(call write_if_changed,$(HOOK_HEADERS))

generated-headers: $(GENERATED)/calls.h $(GENERATED)/task_headers.h
$(addprefix $(GENERATED)/,calls.h task_headers.h signatures.c hook_adapters.c): tools/signatures.awk \
    $(HOOK_HEADERS) $(GENERATED)/hook_headers
	@mkdir -p $(@D)
	$(Q)awk -v part=$(basename $(@F)) -f $< $(HOOK_HEADERS) > $(DRAFT) && $(PUBLISH)

$(BUILD)/libhost.a: $(GENERATED)/signatures.o

# The compiler that the host starts must find cglm where this build did.
generated-headers: $(GENERATED)/cglm_flags.inc
$(GENERATED)/cglm_flags.inc: always
	@$(call write_if_changed,$(HASH)define CGLM_FLAGS $(patsubst %,"%"$(COMMA),$(CGLM_FLAGS)))

$(BUILD)/framework/host/connection/launch.o: private CPPFLAGS += $(if $(SANITIZE),-DHOOKE_SANITIZED)

# Every call of a hook goes through a generated function that only passes the call on. The optimiser turns that
# function into a single jump.
$(GENERATED)/hook_adapters.o: private OPTIMISE = -O2

# Without any debugging data in the runner, gdb would print an error at each breakpoint.
$(BUILD)/framework/runner/main.o: private OPTIMISE += -g1

# Modules call the engine that is inside the runner. So the runner exports its names (-rdynamic), and links the
# engine's objects directly: from a library, the linker would take only what the runner itself uses.
COURSE_FOR_RUNNER := $(addprefix framework/course/,signature.c experiment.c play/knobs.c \
    geometry/model.c geometry/model_set.c geometry/body_geometry.c)
ENGINE_FOR_RUNNER := $(call objects_of,$(filter-out %/todo.c,$(PHYSICS)))
$(BUILD)/hooke-runner: $(call objects_of,$(RUNNER) $(COURSE_FOR_RUNNER)) $(GENERATED)/hook_adapters.o \
    $(GENERATED)/signatures.o $(ENGINE_FOR_RUNNER) $(BUILD)/libbase.a
	$(call say,link,$@)
	$(Q)$(LINK) -rdynamic $^ -lm -ldl $(TO_TARGET)

programs: $(BUILD)/hooke-runner

# `hooke record` works out by itself what is out of date. In a student's copy it does nothing.
.PHONY: record stubs
all: record
record: $(BUILD)/hooke $(BUILD)/hooke-runner
	$(Q)$(BUILD)/hooke record

# For course authors: writes the stubs that assignments/ lacks, and never changes an existing file.
stubs: $(BUILD)/hooke $(BUILD)/hooke-runner
	$(Q)$(BUILD)/hooke record --stubs
