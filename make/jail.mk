# The program that confines students' code while it is graded. Only Linux has what it needs.

ifeq ($(shell uname),Linux)
all: $(BUILD)/hooke-jail

# It starts under the compiler's memory limit, where a sanitizer cannot, so it shares no objects.
$(BUILD)/hooke-jail: private SANITIZERS :=
$(BUILD)/hooke-jail: private WARNINGS += $(TYPE_WARNINGS)
$(BUILD)/hooke-jail: $(JAIL) $(addprefix framework/base/,memory.c path.c problem.c random.c text.c) \
    $(addprefix framework/platform/posix/,files.c paths.c) \
    $(wildcard framework/grading/jail/*.h framework/base/*.h framework/platform/*.h) $(BUILD)/settings | generated-headers
	$(call say,link,$@)
	$(Q)$(COMPILE) $(LDFLAGS) $(filter %.c,$^) $(call package_libraries,libseccomp) -lm -o $@
endif
