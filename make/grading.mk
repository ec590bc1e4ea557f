# What `hooke grade` needs: the libraries for archives and data files, and the reports' style sheet and script.

GRADING_FLAGS := $(call package_flags,libarchive jansson yaml-0.1)
INCLUDES += $(GRADING_FLAGS)
# libcsv has no pkg-config file, and the compiler flags in that of utf8proc are only for building it.
SYSTEM_LIBRARIES += $(call package_libraries,libarchive jansson yaml-0.1 libutf8proc) -lcsv

# Each line becomes a C string, so that it can be embedded in a page. Question marks are escaped because of trigraphs.
AS_C_STRINGS := sed 's/[\\"?]/\\&/g; s/.*/"&",/'

generated-headers: $(GENERATED)/report_style.inc $(GENERATED)/report_script.inc
$(GENERATED)/report_style.inc: framework/grading/report/style.css
	@mkdir -p $(@D)
	$(Q)tr -d '\r' < $< | $(AS_C_STRINGS) > $(DRAFT) && $(PUBLISH)

# The system's esbuild needs no Node.js. Keep to what version 0.14 understands, which Ubuntu 22.04 has.
CLASS_PAGE_SCRIPT := framework/grading/report/script
$(GENERATED)/report_script.inc: $(shell find $(CLASS_PAGE_SCRIPT) -name "*.ts") | $(BUILD)/packages-found
	@mkdir -p $(@D)
	$(Q)script=$$(esbuild $(CLASS_PAGE_SCRIPT)/main.ts --bundle --format=iife --target=es2020 --log-level=error) && \
	    printf '%s\n' "$$script" | $(AS_C_STRINGS) > $(DRAFT) && $(PUBLISH)

# `make bench-class CLASSES="300 3000"` compares the time for grading with the time for just compiling, and a
# large class with a small one.
CLASSES ?= 300

$(BUILD)/bench-class: $(BUILD)/tests/bench/class/main.o $(BUILD)/libbase.a
	$(call say,link,$@)
	$(Q)$(LINK) $^ -lm $(TO_TARGET)

.PHONY: bench-class
bench-class: all $(BUILD)/bench-class
	@$(BUILD)/bench-class $(CLASSES)
