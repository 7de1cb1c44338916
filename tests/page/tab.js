// The page in a tab of the system's Chromium, handled as a player would. tools/test-web sets the environment.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { chromium } = require('playwright-core');

const { UNDERFOOT_PAGE: PAGE, UNDERFOOT_BIN: BIN, UNDERFOOT_OUTPUT: OUTPUT, CHROMIUM } = process.env;
const BROWSER = { executablePath: CHROMIUM, args: ['--disable-gpu'] };
const DESK = { viewport: { width: 1280, height: 760 } };
const MOST_ROUNDS = 100;
const PATIENCE_MS = 60000;

/** @returns {Promise<import('playwright-core').Browser>} */
function launch() {
    return chromium.launch(BROWSER);
}

/**
 * @param {string} folder that the profile is kept in
 * @param {object} device
 * @returns {Promise<import('playwright-core').BrowserContext>}
 */
function launchAt(folder, device) {
    return chromium.launchPersistentContext(folder, { ...BROWSER, ...device });
}

/** Runs in the page. Notes what each frame cost, and whether it drew. */
function watchFrames() {
    const request = requestAnimationFrame;
    const { putImageData } = CanvasRenderingContext2D.prototype;
    window.frameLog = [];
    window.drawTimes = [];
    window.pendingFrames = 0;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        putImageData.apply(this, values);
        drawTimes.push(performance.now());
    };
    window.requestAnimationFrame = (call) => {
        pendingFrames++;
        return request((time) => {
            const start = performance.now();
            pendingFrames--;
            call(time);
            frameLog.push({ start, end: performance.now(), hasDrawn: drawTimes.at(-1) > start });
        });
    };
    window.nextRefresh = () => new Promise(request);
}

class Tab {
    /**
     * @param {import('playwright-core').BrowserContext} profile
     * @param {{link?: string, address?: string, prepare?: () => void}} [options] `prepare` runs in the page first
     * @returns {Promise<Tab>} once the game has drawn, or has stopped
     */
    static async open(profile, { link = '', address = pathToFileURL(PAGE).href, prepare = () => {} } = {}) {
        const tab = new Tab(await profile.newPage());
        await tab.page.addInitScript(watchFrames);
        await tab.page.addInitScript(prepare);
        await tab.page.goto(address + link);
        await tab.started();
        return tab;
    }

    /** @param {import('playwright-core').Page} page */
    constructor(page) {
        this.page = page;
        this.warnings = [];
        page.on('console', (message) => this.warnings.push(message.text()));
        page.setDefaultTimeout(PATIENCE_MS);
    }

    /**
     * @param {(value: any) => unknown} holds runs in the page
     * @param {unknown} [value]
     */
    async until(holds, value) {
        await this.page.waitForFunction(holds, value, { polling: 20 });
    }

    async started() {
        await this.until(() => frameLog.length > 0 || document.title.includes('stopped'));
    }

    async reload() {
        await this.page.reload();
        await this.started();
    }

    /** Until the game has taken the input so far. */
    async refresh() {
        await this.page.evaluate(() => nextRefresh().then(nextRefresh));
    }

    /** @param {number} [quiet] milliseconds with nothing drawn */
    async settle(quiet = 250) {
        await this.refresh();
        await this.until((quiet) => performance.now() - drawTimes.at(-1) > quiet, quiet);
        await this.refresh();
    }

    /** @param {...string} keys */
    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.refresh();
        }
    }

    /** @returns {Promise<string>} */
    title() {
        return this.page.title();
    }

    /** @returns {Promise<number>} NaN outside a run */
    async turn() {
        return Number(/turn (\d+)/.exec(await this.title())?.[1]);
    }

    /** @returns {Promise<string>} of the only saved run, as the desktop reads it */
    async hash() {
        const saves = await this.stored('.save');
        assert.equal(saves.length, 1);
        return JSON.parse(sim('show', saves[0])).hash;
    }

    /** @returns {Promise<string>} once the game has had time to store them */
    async settings() {
        await this.page.waitForTimeout(1500);
        await this.refresh();
        return fs.readFileSync((await this.stored('settings.yaml'))[0], 'utf8');
    }

    /**
     * A hero who never strikes back soon dies.
     * @param {Record<'explore' | 'wait' | 'goOn', () => Promise<void>>} hands `goOn` overrules a warning
     */
    async playToDeath(hands) {
        for (let round = 0, title; !(title = await this.title()).includes('Game over'); round++) {
            assert.ok(round < MOST_ROUNDS, title);
            await hands[title.includes('Confirm') ? 'goOn' : ['explore', 'wait'][round % 2]]();
            await this.rest();
        }
    }

    /** Until a journey has ended. */
    async rest() {
        for (let turn; turn !== (turn = await this.title());) {
            await this.page.waitForTimeout(150);
            await this.refresh();
        }
    }

    /**
     * @param {string} name
     * @returns {Promise<Buffer>}
     */
    async screenshot(name) {
        await this.settle();
        return this.page.screenshot({ path: path.join(OUTPUT, `${name}.png`) });
    }

    /** @param {...string} files or folders */
    async drop(...files) {
        const devtools = await this.page.context().newCDPSession(this.page);
        const drag = { x: 200, y: 200, data: { items: [], files, dragOperationsMask: 1 } };
        await this.settle();
        const frames = await this.page.evaluate(() => frameLog.length);
        for (const type of ['dragEnter', 'dragOver', 'drop']) {
            await devtools.send('Input.dispatchDragEvent', { type, ...drag });
        }
        await this.until((frames) => frameLog.length > frames, frames);
        await this.refresh();
    }

    /**
     * @param {...string} keys that lead to it
     * @returns {Promise<string>} the file's path
     */
    async download(...keys) {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(...keys)]);
        const file = path.join(scratch(), download.suggestedFilename());
        await download.saveAs(file);
        return file;
    }

    /**
     * @param {string} ending of their names
     * @returns {Promise<string[]>} the paths of copies of those in the browser's storage
     */
    async stored(ending) {
        const entries = await this.page.evaluate(() => Object.entries(localStorage));
        const folder = scratch();
        return entries.filter(([key]) => key.endsWith(ending)).map(([key, text]) => {
            const file = path.join(folder, path.basename(key));
            fs.writeFileSync(file, text, 'latin1');
            return file;
        });
    }
}

/** @returns {string} a new folder */
function scratch() {
    return fs.mkdtempSync(path.join(OUTPUT, 'scratch-'));
}

/**
 * @param {...string} words
 * @returns {string} what the desktop's underfoot-sim prints
 */
function sim(...words) {
    return execFileSync(path.join(BIN, 'underfoot-sim'), words, { encoding: 'utf8', stdio: 'pipe' });
}

/**
 * @param {number} seed
 * @param {string[]} steps
 * @returns {string} the desktop's
 */
function hashAfter(seed, steps) {
    const file = path.join(scratch(), 'run.yaml');
    fs.writeFileSync(file, `seed: ${seed}\nsteps: [${steps.join(', ')}]\n`);
    return JSON.parse(sim('run', file, '--trace').trim().split('\n').at(-1)).hash;
}

module.exports = { DESK, PAGE, Tab, hashAfter, launch, launchAt, scratch, sim };
