# How a C file becomes an object file. All paths are relative, so the project can be in a folder whose name
# has spaces.

.DELETE_ON_ERROR:
.SUFFIXES:

GENERATED := $(BUILD)/generated

WARNINGS := -Wall -Wextra
# An enum is how C11 names a whole number, so it may be compared with a float.
TYPE_WARNINGS := -Wpedantic -Wconversion -Wdouble-promotion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wformat=2 -Wundef -Wvla -Wno-enum-float-conversion
# -g1 is enough for the sanitizers to name files and lines. To see variables in a debugger, add CFLAGS=-g.
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all -g1)

# -ffp-contract=off stops the compiler from fusing a * b + c into one instruction, which rounds differently.
# A run is then the same bit for bit, whether or not the processor has that instruction.
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -ffp-contract=off
FEATURES := $(if $(filter 0,$(OPENGL)),-DHOOKE_NO_OPENGL)
OPTIMISE = -O1

package_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
package_libraries = $(shell pkg-config --libs $(1) 2>/dev/null)
CGLM_FLAGS := $(call package_flags,cglm)
INCLUDES = -Iframework/include -Iworksheets/include -Iframework -Iframework/compatibility -I$(GENERATED) $(CGLM_FLAGS)

sources_in = $(sort $(wildcard $(foreach folder,$(1),$(folder)/*.c $(folder)/*/*.c $(folder)/*/*/*.c)))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

# A rule writes its output as a draft, notes the draft's checksum, and only then gives it its real name. So a
# make that is killed leaves no half-written target, and tools/build-state can tell if one is damaged later.
# The draft is named after the recipe's shell, so it must be written and published on one line of the recipe.
DRAFT = $(BUILD)/draft-$$$$
COMPLETED := $(BUILD)/completed.cksum
publish = cksum $(1) >> $(COMPLETED) && mv -f $(1) $(2)
PUBLISH = $(call publish,$(DRAFT),$@)
# These two end a compiler's command. An object comes with a .d file, which lists the headers that it includes.
# The draft of that file has another ending, because make reads every .d file that it finds.
TO_TARGET = -o $(DRAFT) && $(PUBLISH)
TO_OBJECT = -MMD -MP -MT $@ -MF $(DRAFT).deps -o $(DRAFT) && cksum $(DRAFT).deps $(DRAFT) >> $(COMPLETED) && \
    mv -f $(DRAFT).deps $(@:.o=.d) && mv -f $(DRAFT) $@

# Writes a file only if its text would change, so that nothing that depends on it is rebuilt needlessly.
print_line = printf '%s\n' '$(subst ','\'',$(1))'
write_if_changed = $(print_line) | cmp -s - $@ || { mkdir -p $(@D) && $(print_line) > $(DRAFT) && $(PUBLISH); }

COMPILE = $(CC) -pipe $(LANGUAGE) $(INCLUDES) $(FEATURES) $(OPTIMISE) $(WARNINGS) $(if $(STRICT),-Werror) \
    $(SANITIZERS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(SANITIZERS) $(LDFLAGS)

# V=1 shows whole commands.
Q := $(if $(V),,@)
say = $(if $(V),,@printf '  %-8s %s\n' '$(1)' '$(2)')

$(BUILD)/framework/%.o: private WARNINGS += $(TYPE_WARNINGS)
$(BUILD)/worksheets/%.o: private WARNINGS += $(TYPE_WARNINGS)
$(BUILD)/solutions/%.o: private WARNINGS += $(TYPE_WARNINGS) -Wno-unused-parameter
$(BUILD)/solutions/%.o: private OPTIMISE = -O2

# This rule runs hundreds of times, so it does everything in one shell and starts mkdir only if it must.
$(BUILD)/%.o: %.c $(BUILD)/settings | generated-headers
	$(Q)$(if $(V),,echo '  compile  $<';) test -d $(@D) || mkdir -p $(@D); $(COMPILE) -c $< $(TO_OBJECT)

$(GENERATED)/%.o: $(GENERATED)/%.c $(BUILD)/settings | generated-headers
	$(call say,compile,$<)
	$(Q)$(COMPILE) -c $< $(TO_OBJECT)

# With `q`, ar appends, so it keeps both of two objects that have the same name but come from different folders.
$(BUILD)/%.a: $(GENERATED)/source_names
	$(Q)rm -f $(DRAFT) && $(AR) qcs $(DRAFT) $(filter %.o,$^) && $(PUBLISH)

# Make cannot tell from modification times that a source has been removed, so this file changes when one is.
$(GENERATED)/source_names: always
	@$(call write_if_changed,$(shell cut -d ' ' -f 3- $(BUILD)/sources.cksum | cksum))

# The other files in make/ add the headers that they generate to this target.
.PHONY: generated-headers always
generated-headers:

# Every object depends on this file, so a change to the compiler or to any of its flags rebuilds everything.
RULES_WITH_FLAGS := $(addprefix make/,compile.mk graphics.mk program.mk runner.mk)
$(BUILD)/settings: always
	@$(call write_if_changed,$(CC) $(FEATURES) $(STRICT) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) \
	    $(shell cat $(RULES_WITH_FLAGS) | cksum))

# Clang lists some headers by their absolute paths, which are gone once the folder has been moved.
/%.h: ;

# The compiler writes a .d file that lists each object's headers. Caches and other builds are not searched.
-include $(shell find $(BUILD) $(foreach other,cache ccache sanitize clang compilers web,-path $(BUILD)/$(other) -prune -o) \
    -name '*.d' -print 2>/dev/null)
