# The small Check program that run_suites_test.c hands to tools/run-suites.
$(BUILD)/test-ci: | $(BUILD)/tests/ci/test-sample

$(BUILD)/tests/ci/sample/main.o: tests/support/main.c $(BUILD)/settings | generated-headers
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -Itests/ci/sample -c $< $(TO_OBJECT)

$(BUILD)/tests/ci/test-sample: $(addprefix $(BUILD)/tests/ci/sample/,main.o outcomes.o) $(BUILD)/tests/support/support.o $(BUILD)/libbase.a
	$(Q)$(LINK) $^ -lm $(call package_libraries,check) $(TO_TARGET)
