# Builds `hooke` and the runner as WebAssembly. make/web.mk runs this inside a handout, so the programs can hold
# nothing that a student's copy does not. TOOLS is the folder that `make web` has filled.

include Makefile

WASM := $(BUILD)/wasm
WASM_CC ?= clang-19
wasm_objects_of = $(patsubst %.c,$(WASM)/%.o,$(1))

WEB_COMMANDS := $(addprefix framework/cli/commands/,check.c submit.c trace.c) \
    $(wildcard framework/web/programs/commands/*.c)
HOOKE_SOURCES := $(BASE) $(wildcard framework/platform/*.c framework/platform/web/*.c) \
    $(addprefix framework/platform/posix/,encoding.c machine_faults.c) \
    $(COURSE) $(CHECKER) $(CHECKS) $(INTERPRETER) $(TUTOR) $(HOST) $(GENERATED)/signatures.c \
    $(filter-out framework/render/export/% %/saving.c,$(call sources_in,framework/render framework/viewer)) \
    $(filter-out %/rebuild.c,$(wildcard framework/cli/*.c)) $(WEB_COMMANDS) \
    $(wildcard $(addprefix framework/web/programs/,rebuild.c viewer_*.c)) $(GENERATED)/stb_truetype.c
RUNNER_SOURCES := $(BASE) $(filter-out %/todo.c,$(PHYSICS)) $(filter-out %/main.c,$(call sources_in,framework/runner)) \
    $(wildcard framework/platform/web/runner/*.c) framework/platform/web/clock.c \
    framework/platform/posix/runner/sleep_trap.c framework/web/programs/runner.c $(COURSE_FOR_RUNNER) \
    $(GENERATED)/hook_adapters.c $(GENERATED)/signatures.c

WASM_FLAGS = --target=wasm32-wasip1 -mbulk-memory -mnontrapping-fptoint -fno-math-errno $(LANGUAGE) \
    -nostdlibinc -isystem $(TOOLS)/sysroot/include/wasm32-wasip1 -isystem $(TOOLS)/include -I$(WASM) \
    $(filter -I%,$(INCLUDES)) $(WARNINGS) $(if $(STRICT),-Werror)
# The page downloads `hooke` before it can show a scene, so only the code that runs in every step is built for speed.
WASM_OPTIMISE = -Os
$(call wasm_objects_of,$(filter-out $(BASE),$(RUNNER_SOURCES)) $(filter $(INTERPRETER),$(HOT))): WASM_OPTIMISE = -O2
$(WASM)/$(GENERATED)/stb_truetype.o: WASM_OPTIMISE = -Os -w

WASM_HEADERS := $(addprefix $(GENERATED)/,calls.h task_headers.h checks.inc shaders.inc version.inc) \
    $(WASM)/commands.inc $(WASM)/cglm_flags.inc

$(WASM)/%.o: %.c $(TOOLS)/include/stamp | $(WASM_HEADERS)
	$(Q)test -d $(@D) || mkdir -p $(@D); $(WASM_CC) $(WASM_FLAGS) $(WASM_OPTIMISE) -MMD -MP -c $< -o $@

$(WASM)/commands.inc: always
	@$(call write_if_changed,$(HASH)define EACH_COMMAND(X) $(patsubst %.c,X(%),$(notdir $(WEB_COMMANDS))))
$(WASM)/cglm_flags.inc: always
	@$(call write_if_changed,$(HASH)define CGLM_FLAGS "-isystem"$(COMMA) "/include"$(COMMA))

# These paths are inside the linker's own file system. With the stack first in memory, an overflow faults.
# platform/web/ replaces a few of the C library's functions, so the first of two definitions must win.
WASM_LIBC := /usr/lib/wasm32-wasip1
WASM_LINK = node $(TOOLS)/link.js --import-undefined --stack-first --strip-all --allow-multiple-definition \
    /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a

# Asyncify lets the program be suspended in these two imports; see framework/web/system/program.ts.
$(WASM)/hooke.wasm: $(call wasm_objects_of,$(HOOKE_SOURCES))
	$(call say,link,hooke.wasm)
	$(Q)$(WASM_LINK) -z stack-size=4194304 --export=malloc $(WASM_LIBC)/crt1-command.o $^ $(WASM_LIBC)/libc.a -o $@.plain
	$(Q)wasm-opt --all-features -O1 --asyncify --pass-arg=asyncify-imports@env.page_wait,env.page_wait_for_frame \
	    $@.plain -o $@

# Modules may call anything in the engine or the C library, so all of it is exported. The sizes of the stack and
# the memory are those that runner/watchdog.c asks for.
$(WASM)/runner.wasm: $(call wasm_objects_of,$(RUNNER_SOURCES))
	$(call say,link,runner.wasm)
	$(Q)$(WASM_LINK) -z stack-size=8388608 --max-memory=536870912 --entry=_initialize --export-all \
	    --export=__stack_pointer --export-table --growable-table \
	    $(WASM_LIBC)/crt1-reactor.o $^ --whole-archive $(WASM_LIBC)/libc.a -o $@

.PHONY: wasm-programs
wasm-programs: $(WASM)/hooke.wasm $(WASM)/runner.wasm
	@:
