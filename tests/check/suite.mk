# `make test SUITES=check TASKS="3.1 4"` tests only those tasks and sheets. THOROUGH=1 tries every mutant,
# and every right variant with every compiler setting.
export HOOKE_TASKS = $(TASKS)
export HOOKE_THOROUGH = $(THOROUGH)

.PHONY: mutants
mutants: all $(BUILD)/test-check
	@HOOKE_THOROUGH=1 CK_RUN_SUITE=mutants tools/run-suites $(BUILD)/test-check

$(BUILD)/test-check: private TEST_LIBRARIES += $(call package_libraries,jansson)
