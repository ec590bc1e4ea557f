# How one C file becomes an object. Paths stay relative, so the folder's own may hold spaces.

.DELETE_ON_ERROR:
.SUFFIXES:
.SECONDARY:

GENERATED := $(BUILD)/generated

WARNINGS := -Wall -Wextra
TYPE_WARNINGS := -Wpedantic -Wconversion -Wdouble-promotion -Wshadow -Wstrict-prototypes \
    -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wformat=2 -Wundef -Wvla
SANITIZERS := $(if $(SANITIZE),-fsanitize=address$(shell echo ,)undefined -fno-sanitize-recover=all -g)

# Without contraction, a run is the same bit for bit whether or not the processor can fuse a * b + c.
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -ffp-contract=off
FEATURES := $(if $(filter 0,$(OPENGL)),-DHOOKE_NO_OPENGL)
OPTIMISE = -O1

package_flags = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(1) 2>/dev/null))
package_libraries = $(shell pkg-config --libs $(1) 2>/dev/null)
CGLM_FLAGS := $(call package_flags,cglm)
INCLUDES = -Iframework/include -Iworksheets/include -Iframework -Iframework/compatibility -I$(GENERATED) $(CGLM_FLAGS)

sources_in = $(sort $(wildcard $(addsuffix /*.c,$(1)) $(addsuffix /*/*.c,$(1))))
objects_of = $(patsubst %.c,$(BUILD)/%.o,$(1))

# Writes a file only if its text would change, so that what depends on it is not rebuilt for nothing.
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

$(BUILD)/%.o: %.c $(BUILD)/settings | generated-headers
	$(call say,compile,$<)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

$(GENERATED)/%.o: $(GENERATED)/%.c $(BUILD)/settings | generated-headers
	$(call say,compile,$<)
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

# The q keeps two objects of the same name from different folders.
$(BUILD)/%.a:
	$(Q)rm -f $@ && $(AR) qcs $@ $^

# Other fragments add the headers that they generate to this target.
.PHONY: generated-headers always
generated-headers:

$(BUILD)/settings: always
	@$(call write_if_changed,$(CC) $(FEATURES) $(STRICT) $(subst ',,$(CPPFLAGS) $(CFLAGS)))

-include $(shell find $(BUILD) -name '*.d' -not -path '$(BUILD)/cache/*' -not -path '$(BUILD)/sanitize/*' 2>/dev/null)
