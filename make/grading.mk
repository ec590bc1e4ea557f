# `hooke grade`: the libraries for archives and data files, and the reports' style sheet.

INCLUDES += $(call package_flags,libarchive jansson yaml-0.1)
# libcsv has no pkg-config file.
SYSTEM_LIBRARIES += $(call package_libraries,libarchive jansson yaml-0.1) -lcsv

# Each line becomes a C string, so that every page can carry the style inside it.
generated-headers: $(GENERATED)/report_style.inc
$(GENERATED)/report_style.inc: framework/grading/report/style.css
	@mkdir -p $(@D)
	$(Q)tr -d '\r' < $< | sed 's/[\\"]/\\&/g; s/.*/"&",/' > $@

# make bench-class CLASSES="300 3000": grading against just compiling, and a large class against a small one.
CLASSES ?= 300

$(BUILD)/bench-class: $(BUILD)/tests/bench/class/main.o $(BUILD)/libbase.a
	$(call say,link,$@)
	$(Q)$(LINK) $^ -lm -o $@

.PHONY: bench-class
bench-class: all $(BUILD)/bench-class
	@$(BUILD)/bench-class $(CLASSES)
