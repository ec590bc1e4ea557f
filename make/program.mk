# The source files of each layer, the libraries that are built from them, and the `hooke` program.
# runner.mk links the other program, the runner, which loads students' code.

# A build with OPENGL=0 leaves out everything that draws.
with_opengl = $(if $(FEATURES),,$(1))

BASE     := $(call sources_in,framework/base)
PLATFORM := $(wildcard framework/platform/*.c framework/platform/posix/*.c)
PHYSICS  := $(call sources_in,framework/physics)
COURSE   := $(call sources_in,framework/course)
CHECKER  := $(call sources_in,framework/checker)
INTERPRETER := $(call sources_in,framework/interpreter)
TUTOR    := $(call sources_in,framework/tutor)
CHECKS   := $(wildcard worksheets/*/checks/*.c)
RUNNER   := $(call sources_in,framework/runner) $(wildcard framework/platform/posix/runner/*.c)
HOST     := $(call sources_in,framework/host)
GRAPHICS := $(call with_opengl,$(call sources_in,framework/platform/posix/display framework/render framework/viewer))
JAIL     := $(call sources_in,framework/grading/jail)
GRADING  := $(filter-out $(JAIL),$(call sources_in,framework/grading))
CLI      := $(filter-out $(if $(FEATURES),%/run.c %/shot.c),$(call sources_in,framework/cli))

# Each library comes before those that it uses. Other fragments add generated objects and SYSTEM_LIBRARIES.
LAYERS := $(if $(GRADING),$(BUILD)/libgrading.a) $(call with_opengl,$(BUILD)/libgraphics.a) $(BUILD)/libhost.a \
    $(BUILD)/libbase.a
# On macOS, iconv is not part of the C library.
SYSTEM_LIBRARIES = -lm $(if $(filter Darwin,$(shell uname)),-liconv)

$(BUILD)/libbase.a: $(call objects_of,$(BASE) $(PLATFORM))
$(BUILD)/libhooke.a: $(call objects_of,$(PHYSICS))
$(BUILD)/libhooke-answers.a: $(call objects_of,$(wildcard solutions/sheet*/*.c))
$(BUILD)/libhost.a: $(call objects_of,$(COURSE) $(CHECKER) $(CHECKS) $(INTERPRETER) $(TUTOR) $(HOST))
$(BUILD)/libgraphics.a: $(call objects_of,$(GRAPHICS))
$(BUILD)/libgrading.a: $(call objects_of,$(GRADING))

# Reading cglm's headers is half the work of compiling a small file, so they are precompiled once for each level
# of optimisation. The linter does not use these, and so it still notices a file that forgets an include.
PUBLIC_HEADERS := $(wildcard framework/include/hooke/*.h)
PRECOMPILED := $(foreach level,-O0 -O1 -O2,$(GENERATED)/precompiled$(level).h)

$(PRECOMPILED): make/program.mk | generated-headers
	@printf '$(HASH)include <%s>\n' stdint.h stdio.h string.h hooke/hooks.h > $(DRAFT) && $(PUBLISH)

$(GENERATED)/precompiled%.h.gch: private OPTIMISE = $*
$(GENERATED)/precompiled%.h.gch: $(GENERATED)/precompiled%.h $(PUBLIC_HEADERS) $(GENERATED)/precompiled_for \
    $(BUILD)/settings
	$(Q)$(COMPILE) -x c-header $< $(TO_TARGET)

# Clang refuses a precompiled header if the folder has moved, the compiler has been upgraded, or a header has
# been written again, even with the same text.
$(GENERATED)/precompiled_for: always | generated-headers
	@$(call write_if_changed,$(shell (pwd -P; $(CC) --version) | cksum))
	@test -z "$$(find $(PUBLIC_HEADERS) -cnewer $@)" || touch $@

define compile_at
$(call objects_of,$(2)): $(PUBLIC_HEADERS) | $(GENERATED)/precompiled$(1).h.gch
$(call objects_of,$(2)): private INCLUDES += -include $(GENERATED)/precompiled$(1).h
$(call objects_of,$(2)): private OPTIMISE = $(1)
endef
# Students wait for this build, so code is optimised by how often it runs: hot code most, cold code not at all.
HOT := $(PHYSICS) $(addprefix framework/runner/scene/,snapshot.c world_bodies.c) \
    $(filter framework/interpreter/running/%,$(INTERPRETER))
COLD := $(CHECKS) $(CLI) $(filter $(addprefix framework/,viewer/% host/compiling/% host/checking/% \
    host/recording/% host/submission/% checker/cases/% interpreter/reading/%),$(INTERPRETER) $(CHECKER) $(HOST) \
    $(filter-out %/picking.c,$(GRAPHICS)))
# The runner's main.c has flags of its own, in runner.mk.
WARM := $(filter-out $(HOT) $(COLD) framework/runner/main.c,$(call sources_in,framework/runner) $(COURSE) \
    $(CHECKER) $(INTERPRETER) $(TUTOR) $(HOST) $(GRAPHICS) $(GRADING))
$(eval $(call compile_at,-O2,$(HOT)))
$(eval $(call compile_at,-O1,$(WARM)))
$(eval $(call compile_at,-O0,$(COLD)))
# These files do not use cglm, so a precompiled header would only slow them down.
$(call objects_of,$(PLATFORM)): private OPTIMISE = -O0

COMMANDS := $(basename $(notdir $(filter framework/cli/commands/%,$(CLI))))
HASH := \#

generated-headers: $(GENERATED)/commands.inc $(GENERATED)/version.inc
$(GENERATED)/commands.inc: always
	@$(call write_if_changed,$(HASH)define EACH_COMMAND(X) $(patsubst %,X(%),$(COMMANDS)))
$(GENERATED)/version.inc: always
	@$(call write_if_changed,$(HASH)define HOOKE_VERSION "$(VERSION)")

$(BUILD)/hooke: $(call objects_of,$(CLI)) $(LAYERS)
	$(call say,link,$@)
	$(Q)$(LINK) $^ $(SYSTEM_LIBRARIES) $(TO_TARGET)

# ./hooke is a symbolic link, so that the program still finds the runner in the folder where it really is.
hooke: $(BUILD)/hooke always
	@test "$$(readlink $@)" = $< || ln -sf $< $@

# Other fragments add the other programs. ./hooke builds this target when it finds that it is out of date.
.PHONY: programs
programs: $(BUILD)/hooke
	@BUILD=$(BUILD) sh tools/build-state finish '$(SOURCES_CHECKSUM)'

all: programs $(if $(SANITIZE),,hooke)

# The program remembers these variables, so that it rebuilds itself in the way that it was built.
REMEMBERED := MAKE BUILD OPENGL EGL STRICT SANITIZE CC AR CPPFLAGS CFLAGS LDFLAGS PKG_CONFIG_PATH
COMMA := ,
c_string = "$(subst ",\",$(subst \,\\,$(1)))"
generated-headers: $(GENERATED)/build_folder.inc $(GENERATED)/build_variables.inc
$(GENERATED)/build_folder.inc: always
	@$(call write_if_changed,$(HASH)define BUILD_FOLDER $(call c_string,$(BUILD)))
$(GENERATED)/build_variables.inc: always
	@$(call write_if_changed,$(HASH)define BUILD_VARIABLES \
	    $(foreach name,$(REMEMBERED),$(call c_string,$(name)=$(subst $$,$$$$,$($(name))))$(COMMA)))
