#!/bin/sh
# Installs what the tests need beyond Python, where apt allows it. Tests that still lack a program name it.
set -eu

missing=""
has_browser() {
    command -v chromium || command -v chromium-browser || command -v google-chrome
} >/dev/null
# Debian's headless shell is the quickest, but any Chromium will do.
if ! command -v chromium-headless-shell >/dev/null; then
    if grep -qs '^ID=debian' /etc/os-release; then
        missing="$missing chromium-headless-shell"
    elif ! has_browser; then
        missing="$missing chromium"
    fi
fi
ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || command -v initdb >/dev/null || missing="$missing postgresql"
[ -x /usr/sbin/nginx ] || command -v nginx >/dev/null || missing="$missing nginx-light"
command -v caddy >/dev/null || missing="$missing caddy"
command -v openssl >/dev/null || missing="$missing openssl"
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing="$missing firefox-esr"
command -v WebKitWebDriver >/dev/null || missing="$missing webkit2gtk-driver"
command -v Xvfb >/dev/null || missing="$missing xvfb"

# Debian has no geckodriver. The tests look for it on PATH and in this folder.
geckodriver="$(dirname "$0")/../.venv/geckodriver"
if ! command -v geckodriver >/dev/null && [ ! -x "$geckodriver/bin/geckodriver" ]; then
    micromamba create --quiet --yes --prefix "$geckodriver" --override-channels --channel conda-forge geckodriver ||
        echo "Could not install geckodriver with micromamba. The tests that need it will say so." >&2
fi
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
    # shellcheck disable=SC2086
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            -o Dpkg::Options::=--force-unsafe-io $missing && exit 0
fi
echo "Could not install:$missing. The tests that need them will say so." >&2
