PREFIX ?= /usr/local
SWIFT_FLAGS ?=

PROGRAM := .build/release/tabella
SWIFT_FILES := Package.swift Plugins Sources Tests

# Each package, with the header or program that shows it to be there.
LIBRARIES := libncurses-dev=ncurses.h libsqlite3-dev=sqlite3.h libarchive-dev=archive.h \
	libexpat1-dev=expat.h libutf8proc-dev=utf8proc.h libxml2-dev=xml2-config \
	pkg-config=pkg-config

BINARY = $(DESTDIR)$(PREFIX)/bin/tabella
MAN_PAGE = $(DESTDIR)$(PREFIX)/share/man/man1/tabella.1
BASH_COMPLETION = $(DESTDIR)$(PREFIX)/share/bash-completion/completions/tabella
ZSH_FOLDER = $(if $(filter /usr,$(PREFIX)),vendor-completions,site-functions)
ZSH_COMPLETION = $(DESTDIR)$(PREFIX)/share/zsh/$(ZSH_FOLDER)/_tabella

.PHONY: build run test fuzz lint format install uninstall deb bench clean

build: $(PROGRAM)

# Make knows when the program is current, so `sudo make install` needs no Swift on root's path.
$(PROGRAM): Package.swift $(shell find Data Plugins Sources)
	@Scripts/install-packages $(LIBRARIES)
	swift build -c release --static-swift-stdlib --product tabella $(SWIFT_FLAGS)
	@touch $@

run: $(PROGRAM)
	@$(PROGRAM)

# The end-to-end tests run the release binary, whose static Foundation differs from the tests' own.
test: $(PROGRAM)
	@Scripts/install-packages tmux=tmux whitakers-words=whitakers-words
	swift test $(SWIFT_FLAGS)

ROUNDS ?= 20000
fuzz: $(PROGRAM)
	TABELLA_FUZZ_ROUNDS=$(ROUNDS) swift test $(SWIFT_FLAGS) --filter 'Mutation|Convergence'

lint:
	@Scripts/install-packages shellcheck=shellcheck flake8=flake8 mypy=mypy
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)
	shellcheck .ci/run Scripts/install-packages Scripts/make-deb
	flake8 Scripts Tests
	mypy --strict --cache-dir .build/mypy Scripts/*.py

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

install: $(PROGRAM)
	install -Ds $(PROGRAM) "$(BINARY)"
	$(PROGRAM) generate man | install -Dm644 /dev/stdin "$(MAN_PAGE)"
	$(PROGRAM) generate bash | install -Dm644 /dev/stdin "$(BASH_COMPLETION)"
	$(PROGRAM) generate zsh | install -Dm644 /dev/stdin "$(ZSH_COMPLETION)"

uninstall:
	rm -f "$(BINARY)" "$(MAN_PAGE)" "$(BASH_COMPLETION)" "$(ZSH_COMPLETION)"

deb: $(PROGRAM)
	@Scripts/install-packages dpkg-dev=dpkg-shlibdeps
	rm -rf .build/deb
	$(MAKE) install DESTDIR="$(CURDIR)/.build/deb" PREFIX=/usr
	Scripts/make-deb "$(CURDIR)/.build/deb"

bench: $(PROGRAM) .build/anki/bin/python
	@Scripts/install-packages sqlite3=sqlite3 whitakers-words=whitakers-words
	.build/anki/bin/python Tests/Benchmarks/bench.py $(PROGRAM)

.build/anki/bin/python:
	python3 -m venv .build/anki && .build/anki/bin/pip install --quiet anki || \
		{ rm -rf .build/anki; echo "The benchmark needs Python 3 with venv." >&2; exit 1; }

clean:
	rm -rf .build tabella_*.deb
