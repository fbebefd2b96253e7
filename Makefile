# `make help` lists the goals. Each variant of the build goes under build/VARIANT/.

VERSION := 1.0.0
GAMES := mine hex

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
CLANG ?= clang
FUZZ_SECONDS ?= 10
CAMPAIGN_MINUTES ?= 30

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules -j$(shell nproc)

ifneq ($(filter clean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

# ---- Sources

sources = $(filter-out $(OTHER_PROCESSORS),$(wildcard $(addsuffix /*.c,$(1))))
ifeq ($(filter x86_64%,$(shell $(CC) -dumpmachine 2>/dev/null || uname -m)),)
OTHER_PROCESSORS := %_avx2.c %_avx512.c
endif

LIBRARY := $(call sources,oracle src/base src/harness $(GAMES:%=src/%))
PROGRAM := $(call sources,src/cli src/harness/run src/harness/check)
FUZZ_SUPPORT := fuzz/entry.c fuzz/triage.c
UNIT_TESTS := $(wildcard tests/unit/test_*.c)
CLI_TESTS := $(wildcard tests/cli/test_*.c)
TARGETS := $(foreach game,$(GAMES),$(addprefix $(game)_,differential properties text evidence)) \
           mine_graph

# Oracles get no include path, so they cannot reach into src/. An instruction set's flags go on
# its own files alone.
file_flags = -std=c11 -Wall -Wextra -Wconversion \
  $(if $(filter oracle/%,$(1)),,-D_GNU_SOURCE -Isrc -I.) \
  $(if $(filter src/cli/main.c,$(1)),-DREFEREE_VERSION='"$(VERSION)"') \
  $(if $(filter %_avx2.c %_avx512.c,$(1)),-mavx2 -mbmi -mbmi2 -mpopcnt) \
  $(if $(filter %_avx512.c,$(1)),-mavx512f -mavx512bw -mavx512vbmi -mavx512vbmi2)

# ---- Variants: a compiler with its flags, and what drives a fuzz target

SANITIZE := -O1 -g -fno-omit-frame-pointer -fno-sanitize-recover=all
VARIANTS := release asan tsan libfuzzer msan afl coverage strict-gcc strict-clang external

release_CC = $(CC) $(CPPFLAGS) $(CFLAGS)
asan_CC = $(CLANG) $(SANITIZE) -fsanitize=address,undefined
tsan_CC = $(CLANG) $(SANITIZE) -fsanitize=thread
libfuzzer_CC = $(CLANG) $(SANITIZE) -fsanitize=address,undefined,fuzzer-no-link
msan_CC = $(CLANG) $(SANITIZE) -fsanitize=memory,fuzzer-no-link
afl_CC = AFL_QUIET=1 AFL_DONT_OPTIMIZE=1 AFL_LLVM_CMPLOG=1 afl-clang-fast $(SANITIZE) \
         -fsanitize=address,undefined
coverage_CC = $(CLANG) -O1 -g -fprofile-instr-generate -fcoverage-mapping
strict-gcc_CC = gcc -O2 -Werror
strict-clang_CC = $(CLANG) -fsyntax-only -Werror
external_CC = $(CC) $(CFLAGS)

# Tracing comparisons helps only where the bytes are the numbers compared, and elsewhere is slow.
libfuzzer_FILE_FLAGS = $(if $(filter %/scanner.c %/read.c %/cases.c,$(1)),,-fno-sanitize-coverage=trace-cmp)
msan_FILE_FLAGS = $(libfuzzer_FILE_FLAGS)

libfuzzer_ENGINE := -fsanitize=fuzzer
msan_ENGINE := -fsanitize=fuzzer
afl_ENGINE := -fsanitize=fuzzer
external_ENGINE = $(or $(LIB_FUZZING_ENGINE),-fsanitize=fuzzer)
external_LINK = $(CXX) $(CXXFLAGS)

objects = $(patsubst %.c,build/$(1)/%.o,$(2))
targets = $(TARGETS:%=build/$(1)/fuzz/%)
say = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '  $(1) $@';) )

define variant_rules
$(1)_LINK ?= $$($(1)_CC) $$(LDFLAGS)

# Changes when the compiler or its flags do.
build/$(1)/flags: FORCE | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $$(@D)
	@echo '$$(subst ',,$$($(1)_CC))' | cmp -s - $$@ || echo '$$(subst ',,$$($(1)_CC))' > $$@

build/$(1)/%.o: %.c Makefile build/$(1)/flags
	@mkdir -p $$(@D)
	$$(call say,CC)$$($(1)_CC) $$(call file_flags,$$<) $$(call $(1)_FILE_FLAGS,$$<) \
	  -MMD -MP -MF $$(@:.o=.d) -c $$< -o $$@

$(1)_LIBRARY := $(call objects,$(1),$(LIBRARY) $(GAMES:%=build/embedded/%_regressions.c))

build/$(1)/referee: $(call objects,$(1),$(PROGRAM) build/embedded/shim_source.c) $$($(1)_LIBRARY)
	$$(call say,LD)$$($(1)_LINK) $$^ -o $$@ -ljansson -pthread

$(UNIT_TESTS:%.c=build/$(1)/%): %: %.o $$($(1)_LIBRARY)
	$$(call say,LD)$$($(1)_LINK) $$^ -o $$@ -lcmocka -pthread

$(CLI_TESTS:%.c=build/$(1)/%): %: %.o build/$(1)/tests/cli/shell.o $$($(1)_LIBRARY)
	$$(call say,LD)$$($(1)_LINK) $$^ -o $$@ -lcmocka -ljansson -pthread

$(foreach game,$(GAMES),$(call fuzz_rule,$(1),$(game)))
endef

# Without an engine, a plain driver replays files.
define fuzz_rule

$(filter build/$(1)/fuzz/$(2)_%,$(call targets,$(1))): build/$(1)/fuzz/$(2)_%: build/$(1)/fuzz/%.o \
    $(call objects,$(1),fuzz/$(2).c fuzz/plain_reader.c $(FUZZ_SUPPORT) \
      $(if $($(1)_ENGINE),,fuzz/replay.c)) $$($(1)_LIBRARY)
	$$(call say,LD)$$($(1)_LINK) $$^ $$($(1)_ENGINE) -o $$@ -pthread

endef

$(foreach variant,$(VARIANTS),$(eval $(call variant_rules,$(variant))))
-include $(shell find $(VARIANTS:%=build/%) -name '*.d' 2>/dev/null)

# Files that the program carries inside it, so that it needs nothing beside it once installed.
embed = mkdir -p $(@D) && { \
  echo '\#include "base/text.h"'; echo 'static unsigned char bytes[] = {'; \
  awk 1 /dev/null $(2) | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; \
  echo 'const struct text $(1) = {(char *)bytes, sizeof bytes - 1};'; } > $@

.SECONDEXPANSION:
build/embedded/%_regressions.c: corpus/%/regressions $$(sort $$(wildcard corpus/$$*/regressions/*.in))
	@$(call embed,$*_regressions,$(filter %.in,$^))

build/embedded/shim_source.c: fuzz/shim.c
	@$(call embed,shim_source,$<)

# ---- Goals

.PHONY: all help setup verify test test-threads test-samples lint format fuzz fuzz-afl campaign corpus \
        exhaustive mutants coverage bench install uninstall dist clean fuzz-external FORCE

all: build/referee ## build build/referee

build/referee: build/release/referee
	@cp -f $< $@

help: ## list the goals
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

# Each set of packages is installed only for the goals that need it.
setup: ## install the Debian packages that are missing (for the goals named with it)
	@.ci/setup $(MAKECMDGOALS)

verify: build/referee $(call targets,libfuzzer) $(call targets,afl) ## compare both games, then fuzz briefly with both engines
	@for game in $(GAMES); do echo "== compare $$game"; build/referee compare $$game --time 2 || exit; done
	@fuzz/run.sh 1 'libfuzzer afl' $(TARGETS)

TEST_BUILD = build/$(1)/referee $(patsubst %.c,build/$(1)/%,$(UNIT_TESTS)) $(call targets,$(1))
CLI_TEST_BUILD := $(CLI_TESTS:%.c=build/release/%)

test: build/referee $(call TEST_BUILD,asan) $(UNIT_TESTS:%.c=build/release/%) $(CLI_TEST_BUILD) ## run the tests and replay the corpus under the sanitizers
	@tests/run.sh all

test-threads: build/tsan/referee $(CLI_TEST_BUILD) ## run the threaded commands under ThreadSanitizer
	@tests/run.sh threads

test-samples: build/referee ## hold check and pack to every sample program (SEEDS=10 AC_SECONDS=60)
	@tests/samples.sh

fuzz: $(call targets,libfuzzer) ## run each target under libFuzzer for FUZZ_SECONDS
	@fuzz/run.sh $(FUZZ_SECONDS) libfuzzer $(TARGETS)

fuzz-afl: $(call targets,afl) ## run each target under AFL++ for FUZZ_SECONDS
	@fuzz/run.sh $(FUZZ_SECONDS) afl $(TARGETS)

campaign: $(foreach engine,libfuzzer afl msan,$(call targets,$(engine))) ## fuzz for CAMPAIGN_MINUTES, or carry on a campaign that was stopped
	@fuzz/run.sh --campaign $(CAMPAIGN_MINUTES) 'libfuzzer afl msan' $(TARGETS)

corpus: $(call targets,libfuzzer) ## minimise the working corpus into corpus/
	@fuzz/minimise.sh $(TARGETS)

fuzz-external: $(call targets,external)

exhaustive: build/referee ## compare on every board of every small size
	@tests/exhaustive.sh

mutants: ## plant bugs one at a time and see which are caught (MUTANTS=N takes a sample)
	@MAKEFLAGS= python3 tests/mutation/run.py $(MUTANTS)

coverage: build/referee $(call TEST_BUILD,coverage) $(CLI_TEST_BUILD) ## line and branch coverage from the corpus and from the tests
	@tests/coverage.sh

bench: build/referee ## time solve beside a peer (MINE_PEER=, HEX_PEER=); BENCH=scaling, hard or harness for more
	@python3 tests/bench/$(or $(BENCH),solve).py

C_FILES := $(shell find src oracle fuzz tests -name '*.[ch]' -o -name '*.cpp')
OUR_SOURCES := $(LIBRARY) $(PROGRAM) $(wildcard fuzz/*.c tests/unit/*.c tests/cli/*.c)
SAMPLES := $(wildcard tests/programs/*/*/*.c tests/programs/*/*/*.cpp)
SCRIPTS := $(wildcard .ci/* .clusterfuzzlite/*.sh fuzz/*.sh tests/*.sh src/cli/*.bash)

lint: $(call objects,strict-gcc,$(OUR_SOURCES)) $(call objects,strict-clang,$(OUR_SOURCES)) $(addprefix tidy/,$(OUR_SOURCES) $(SAMPLES)) ## both compilers at -Werror, clang-tidy, clang-format, shellcheck, mypy
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x $(SCRIPTS)
	for folder in tests/bench tests/mutation tests/programs; do \
	  mypy --strict --cache-dir build/mypy $$(find $$folder -name '*.py') || exit; done

sample_flags = -DONLINE_JUDGE '-D__int64=long long' \
  $(if $(filter %old_standard.cpp,$(1)),-std=gnu++98,$(if $(filter %.cpp,$(1)),-std=gnu++17))

tidy/%: FORCE | $(filter setup,$(MAKECMDGOALS))
	@clang-tidy --quiet $* -- -fno-caret-diagnostics \
	  $(call $(if $(filter $(SAMPLES),$*),sample_flags,file_flags),$*)

format: ## apply clang-format
	@clang-format -i $(C_FILES)

INSTALLED := bin/referee share/man/man1/referee.1 share/bash-completion/completions/referee

install: build/referee ## install under PREFIX (default /usr/local) and DESTDIR
	install -D -m 755 build/referee "$(DESTDIR)$(PREFIX)/$(word 1,$(INSTALLED))"
	install -D -m 644 docs/referee.1 "$(DESTDIR)$(PREFIX)/$(word 2,$(INSTALLED))"
	install -D -m 644 src/cli/completion.bash "$(DESTDIR)$(PREFIX)/$(word 3,$(INSTALLED))"

uninstall: ## remove what install put there
	rm -f $(INSTALLED:%="$(DESTDIR)$(PREFIX)/%")

dist: ## write the source archive, build/referee-VERSION.tar.gz
	@mkdir -p build
	tar --create --gzip --file build/referee-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	  --exclude=__pycache__ --transform 's,^,referee-$(VERSION)/,' Makefile README.md .ci .clang-format \
	  .clang-tidy .clusterfuzzlite .gitignore corpus docs fuzz oracle src tests

clean: ## remove build/, with the working corpus
	rm -rf build

mutants build/embedded/shim_source.c: | $(filter setup,$(MAKECMDGOALS))
