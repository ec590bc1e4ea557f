# The lab in a browser; see docs/site.md. Nothing else needs these rules, or Node.js.
#
#   make web        installs what is missing, and builds the browser's parts
#   make learn      the same, and then serves the whole course on this computer
#   make web-lint   checks the formatting and the types of the page's code, and runs the linter on it
#   make web-test   runs the tests in Chromium. THOROUGH=1 compares every answer and scene with the native lab,
#                   and WEB_TESTS="..." passes options on to Playwright

WEB_TOOLS := build/web/tools
WEB_SOURCES := $(shell find framework/web -name '*.ts' -not -path '*/page/*' 2>/dev/null)
NPM_PROGRAMS := node_modules/.bin
PACKAGES_INSTALLED := node_modules/.package-lock.json
ALL_SHEETS = $(shell ls worksheets | sed -n 's/^sheet//p' | sort -n)
# What `hooke site` needs to be told in order to hand out every sheet.
WHOLE_COURSE = $(lastword $(ALL_SHEETS)) $(addprefix --after ,$(filter-out 1 2 3 4 5 6 7 8,$(ALL_SHEETS)))

.PHONY: web learn web-tools web-programs web-for-export web-lint web-format web-test bench-web
web:
	@sh tools/set-up $(PURPOSES) web
	+@$(REMAKE) web-tools
	$(Q)$(BUILD)/hooke site $(WHOLE_COURSE) build/web/site $(SITE_OPTIONS)

learn:
	+@$(MAKE) --no-print-directory web SITE_OPTIONS=--serve

web-tools: all $(WEB_TOOLS)/build_site.js
	@:

$(PACKAGES_INSTALLED): package-lock.json
	$(call say,install,node_modules)
	$(Q)npm ci --loglevel=error --no-progress && touch $@

# Node.js cannot run TypeScript, so the site builder and its companions are translated first.
$(WEB_TOOLS)/build_site.js: $(WEB_SOURCES) $(PACKAGES_INSTALLED)
	$(Q)$(NPM_PROGRAMS)/esbuild --bundle --platform=node --format=esm --packages=external --log-level=warning \
	    --outdir=$(WEB_TOOLS) $(addprefix framework/web/site/,link.ts serve.ts export_scene.ts build_site.ts)

# The C library comes with the page's compiler. The other libraries are only headers, which are copied from this
# system so that the compiler sees none of the system's other headers.
WEB_LIBRARIES = $(shell pkg-config --variable=includedir cglm)/cglm $(addprefix /usr/include/,stb GLES3 KHR)
$(WEB_TOOLS)/include/stamp: $(PACKAGES_INSTALLED)
	$(Q)rm -rf $(@D) $(WEB_TOOLS)/sysroot && mkdir -p $(@D) $(WEB_TOOLS)/sysroot
	$(Q)tar -xf node_modules/@yowasp/clang/gen/llvm-resources.tar -C $(WEB_TOOLS)/sysroot
	$(Q)cp -RL $(WEB_LIBRARIES) $(@D) && touch $@

# `hooke site` asks for this, after it has written a handout to build/web/handout/.
web-programs: $(WEB_TOOLS)/build_site.js $(WEB_TOOLS)/include/stamp
	+@$(MAKE) --no-print-directory -C build/web/handout -f ../../../framework/web/programs.mk TOOLS=../tools \
	    BUILD=build wasm-programs

# `hooke export` takes its programs from a site of the whole course, which is built again if their sources have changed.
FOR_EXPORT := build/web/for-export
web-for-export: $(WEB_TOOLS)/build_site.js
	@if ! test -f $(FOR_EXPORT).built || \
	    test -n "$$(find framework worksheets/include -type f -newer $(FOR_EXPORT).built 2>/dev/null)"; then \
	    echo "Bringing the browser's parts up to date first." >&2; \
	    $(BUILD)/hooke site $(WHOLE_COURSE) $(FOR_EXPORT) > $(FOR_EXPORT).log 2>&1 || \
	        { cat $(FOR_EXPORT).log >&2; exit 2; }; \
	    touch $(FOR_EXPORT).built; \
	fi

web-format: $(PACKAGES_INSTALLED)
	@$(NPM_PROGRAMS)/biome check --write

web-lint: $(PACKAGES_INSTALLED)
	@$(NPM_PROGRAMS)/biome ci --error-on-warnings
	@$(NPM_PROGRAMS)/tsc

$(BUILD)/write-mistakes: $(BUILD)/tests/web/write_mistakes.o $(LAYERS)
	$(call say,link,$@)
	$(Q)$(LINK) $^ $(SYSTEM_LIBRARIES) $(TO_TARGET)

.PHONY: web-test-programs
web-test-programs: web-tools $(BUILD)/write-mistakes

web-test:
	@sh tools/set-up $(PURPOSES) web browser
	+@$(REMAKE) web-test-programs
	@$(NPM_PROGRAMS)/playwright test --config tests/web $(WEB_TESTS)

bench-web:
	@sh tools/set-up $(PURPOSES) web browser
	+@$(REMAKE) -s web-test-programs
	@$(NPM_PROGRAMS)/playwright test --config tests/bench/web
