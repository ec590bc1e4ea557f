$(BUILD)/test-tutor: $(BUILD)/tests/check/fixture.o

# `make accuracy` measures how many mistakes are named or located, and how long the search takes.
# ANSWERS=tuning-1 takes another folder of tests/tutor/answers/, and ANSWERS=known the solutions with their
# known mistakes. TASKS works here too.
.PHONY: accuracy fuzz
accuracy: all $(BUILD)/test-tutor
	@HOOKE_THOROUGH=1 HOOKE_ANSWERS=$(ANSWERS) CK_DEFAULT_TIMEOUT=7200 $(BUILD)/test-tutor accuracy

# `make SANITIZE=1 fuzz` feeds the tutor far more damaged files than `make test` does.
fuzz: all $(BUILD)/test-tutor
	@HOOKE_THOROUGH=1 CK_DEFAULT_TIMEOUT=7200 $(BUILD)/test-tutor fuzz
