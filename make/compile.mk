# How a C file becomes an object file. All paths are relative, so the project can be in a folder whose name
# has spaces.

.DELETE_ON_ERROR:
.SUFFIXES:
.SECONDARY:

GENERATED := $(BUILD)/generated

WARNINGS := -Wall -Wextra
TYPE_WARNINGS := -Wpedantic -Wconversion -Wdouble-promotion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wformat=2 -Wundef -Wvla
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

sources_in = $(sort $(wildcard $(addsuffix /*.c,$(1)) $(addsuffix /*/*.c,$(1))))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

# Writes a file only if its text would change, so that nothing that depends on it is rebuilt needlessly.
write_if_changed = mkdir -p $(@D) && echo '$(1)' | cmp -s - $@ || echo '$(1)' > $@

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
	$(Q)$(if $(V),,echo '  compile  $<';) test -d $(@D) || mkdir -p $(@D); $(COMPILE) -MMD -MP -c $< -o $@

$(GENERATED)/%.o: $(GENERATED)/%.c $(BUILD)/settings | generated-headers
	$(call say,compile,$<)
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

# With `q`, ar appends, so it keeps both of two objects that have the same name but come from different folders.
$(BUILD)/%.a:
	$(Q)rm -f $@ && $(AR) qcs $@ $(filter %.o,$^)

# The other files in make/ add the headers that they generate to this target.
.PHONY: generated-headers always
generated-headers:

# Every object depends on this file, so changing the compiler or its flags rebuilds everything.
$(BUILD)/settings: always
	@$(call write_if_changed,$(CC) $(FEATURES) $(STRICT) $(subst ',,$(CPPFLAGS) $(CFLAGS)))

# The compiler writes a .d file that lists each object's headers. Caches and other builds are not searched.
-include $(shell find $(BUILD) $(foreach other,cache ccache sanitize clang,-path $(BUILD)/$(other) -prune -o) \
    -name '*.d' -print 2>/dev/null)
