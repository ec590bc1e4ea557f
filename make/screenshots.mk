# `make screenshots` redraws scenes/reference/NN.png and docs/pictures/ from the solutions.
# SCENES="07 08" limits it to those reference screenshots.
ifneq ($(and $(GRAPHICS),$(wildcard solutions/sheet3)),)

SCENE_NUMBERS := $(foreach file,$(notdir $(wildcard scenes/[0-9]*.c)),$(firstword $(subst _, ,$(file))))
SCENES ?= $(SCENE_NUMBERS)
# A student's folder with one mistake: the spring ignores its rest length.
WRONG_SPRING := $(BUILD)/wrong-spring

.PHONY: screenshots reference-screenshots manual-pictures
screenshots: reference-screenshots $(if $(filter file,$(origin SCENES)),manual-pictures)

reference-screenshots: all
	@mkdir -p scenes/reference
	$(Q)for scene in $(SCENES); do \
	    $(BUILD)/hooke shot $$scene --solution --size 960x540 -o scenes/reference/$$scene.png || exit; done

manual-pictures: all
	@rm -rf $(WRONG_SPRING) && mkdir -p $(WRONG_SPRING) docs/pictures && cp -R solutions/sheet3 $(WRONG_SPRING)
	@sed 's/spring->rest_length/0/' solutions/sheet3/spring.c > $(WRONG_SPRING)/sheet3/spring.c
	$(Q)$(BUILD)/hooke shot 7 --assignments $(WRONG_SPRING) --compare --size 1200x720 -o docs/pictures/compare.png
	$(Q)$(BUILD)/hooke shot 8 --solution --overlays velocities,tension,trails --plots energy,momentum \
	    --size 1080x540 -o docs/pictures/overlays.png

endif
