# shellcheck shell=bash
# Gets the page ready to be driven by Playwright in the system's Chromium. Source this after build.sh.

# shellcheck source=tools/lib/page.sh
source "$ROOT/tools/lib/page.sh"

readonly PLAYWRIGHT_VERSION=1.64.1
readonly PLAYWRIGHT=$ROOT/build/playwright-$PLAYWRIGHT_VERSION

# Builds the page, and exports what tests/page/tab.js reads.
prepare_browser() {
    require play browser
    UNDERFOOT_PAGE=$("$ROOT/tools/package" web)
    # Playwright needs a later Node.js than Debian 12 has, and Emscripten brings one.
    PATH=$EMSCRIPTEN/bin:$PATH
    if [ ! -d "$PLAYWRIGHT/node_modules/playwright-core" ]; then
        echo "Installing Playwright $PLAYWRIGHT_VERSION in $PLAYWRIGHT..." >&2
        quietly "$PLAYWRIGHT.log" npm install --no-save --prefix "$PLAYWRIGHT" "playwright-core@$PLAYWRIGHT_VERSION"
    fi
    CHROMIUM=$(command -v chromium)
    export CHROMIUM UNDERFOOT_PAGE NODE_PATH=$PLAYWRIGHT/node_modules
}
