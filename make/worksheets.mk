# `make worksheets` typesets the course's text into build/worksheets/: self-contained HTML through pandoc,
# and PDF too where pandoc 3 and typst are present. It builds whichever sheets this copy has.

PANDOC ?= pandoc
TYPST  ?= typst
PAGES_FOLDER ?= $(BUILD)/worksheets

# Sorted as one list, sheet10 would come before sheet2.
SHEET_PAGES := $(patsubst worksheets/%/README.md,%,$(foreach digits,? ??,\
    $(sort $(wildcard worksheets/sheet$(digits)/README.md))))
PAGES := index $(SHEET_PAGES) $(if $(wildcard worksheets/projects.md),projects)
page_source = worksheets/$(if $(filter sheet%,$(1)),$(1)/README,$(subst index,README,$(1))).md

# Any page may gain a link when a sheet is added, so each depends on all of them.
# A picture whose name has a space cannot be a prerequisite, so the outer wildcard drops its halves.
PAGE_INPUTS := $(foreach page,$(PAGES),$(call page_source,$(page))) $(wildcard $(wildcard worksheets/pandoc/* \
    worksheets/course.txt worksheets/sheet*/tasks.txt worksheets/figures/* worksheets/sheet*/figures/* \
    scenes/reference/*.png))

PANDOC_IS_3 = $(shell $(PANDOC) --version 2>/dev/null | sed -n '1s/^[^ ]* [3-9]\..*/yes/p')
MATHML = $(if $(shell $(PANDOC) --help | grep -e --math-method),--math-method=mathml,--mathml)
CAN_MAKE_PDF = $(and $(PANDOC_IS_3),$(shell command -v $(TYPST)))
TYPESET = $(PANDOC) $(call page_source,$*) --from gfm+tex_math_dollars+smart --standalone \
    --lua-filter worksheets/pandoc/page.lua --metadata pages='$(PAGES)' --output $@

.PHONY: worksheets worksheets-html worksheets-pdf pandoc-is-present
worksheets: worksheets-html
	@$(if $(CAN_MAKE_PDF),$(MAKE) --no-print-directory worksheets-pdf,\
	    echo 'No PDF: that needs pandoc 3 and typst (https://typst.app). A browser can print the HTML.')
	@echo 'Open $(PAGES_FOLDER)/index.html'

worksheets-html: $(PAGES:%=$(PAGES_FOLDER)/%.html)
worksheets-pdf: $(PAGES:%=$(PAGES_FOLDER)/%.pdf)

pandoc-is-present:
	@command -v $(PANDOC) > /dev/null || { \
	    echo 'make worksheets needs pandoc: `sudo apt install pandoc`, or see https://pandoc.org.' >&2; \
	    echo 'The text can be read without it, starting at worksheets/README.md.' >&2; false; }

$(PAGES_FOLDER)/%.html: $(PAGE_INPUTS) | pandoc-is-present
	$(call say,typeset,$@)
	@mkdir -p $(@D)
	$(Q)$(TYPESET) --template worksheets/pandoc/page.html --css worksheets/pandoc/page.css $(MATHML) \
	    --toc --toc-depth 2 $(if $(PANDOC_IS_3),--embed-resources,--self-contained)

$(PAGES_FOLDER)/%.pdf: $(PAGE_INPUTS) | pandoc-is-present
	$(call say,typeset,$@)
	@mkdir -p $(@D)
	$(Q)$(TYPESET) --template worksheets/pandoc/page.typst --to typst --pdf-engine $(TYPST)
