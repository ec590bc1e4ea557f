# The program that released_1_1_test.c runs.
$(BUILD)/test-project: | $(BUILD)/tests/project/combined
$(BUILD)/tests/project/combined: $(BUILD)/tests/released/1.1/combined.o $(BUILD)/libhooke-answers.a $(BUILD)/libhooke.a
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ -lm $(TO_TARGET)
# Users may leave fields out of an initialiser, and so later releases can add some.
$(BUILD)/tests/released/%.o: private WARNINGS += -Wno-missing-field-initializers
