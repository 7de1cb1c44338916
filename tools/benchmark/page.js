// Measures the page against its goals. tools/bench-web runs it.
const fs = require('node:fs');
const { DESK, PAGE, Tab, launch } = require('../../tests/page/tab');

const LAUNCHES = 5;
const SEEDS = [1, 2, 7];
/** Of exploring or waiting, in each run. */
const ROUNDS = 30;

/**
 * @param {number[]} values
 * @param {number} share from 0 to 1
 * @returns {number}
 */
function quantile(values, share) {
    return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}

/**
 * @param {Tab} tab
 * @returns {Promise<() => Promise<Record<string, number>>>} reads Chromium's counters, in seconds of CPU time
 */
async function openCounters(tab) {
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    return async () => {
        const { metrics } = await devtools.send('Performance.getMetrics');
        return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };
}

/**
 * @template T
 * @param {string} link
 * @param {(tab: Tab) => Promise<T>} measure
 * @returns {Promise<T>} from a new browser, which has nothing cached
 */
async function inNewBrowser(link, measure) {
    const browser = await launch();
    try {
        return await measure(await Tab.open(await browser.newContext(DESK), { link }));
    } finally {
        await browser.close();
    }
}

/**
 * The title's first frame goes without its scene, so this is to the second.
 * @param {Tab} tab
 * @returns {Promise<{wall: number, cpu: number}>} in milliseconds
 */
async function timeStart(tab) {
    await tab.until(() => drawTimes.length >= 2);
    const { ProcessTime } = await (await openCounters(tab))();
    return { wall: await tab.page.evaluate(() => drawTimes[1]), cpu: ProcessTime * 1000 };
}

/**
 * @param {Tab} tab
 * @returns {Promise<{walls: number[], cpu: number}>} in milliseconds: of each frame, and of all the scripts
 */
async function timeRun(tab) {
    await tab.settle();
    const read = await openCounters(tab);
    const before = await read();
    await tab.page.evaluate(() => (frameLog.length = 0));
    for (let round = 0; round < ROUNDS && !/Confirm|Game over/.test(await tab.title()); round++) {
        await tab.press(round % 2 === 0 ? 'x' : '.');
        await tab.rest();
    }
    const frames = await tab.page.evaluate(() => frameLog.filter((frame) => frame.hasDrawn));
    const after = await read();
    return { walls: frames.map(({ start, end }) => end - start), cpu: (after.ScriptDuration - before.ScriptDuration) * 1000 };
}

/**
 * @param {string} name
 * @param {number} value
 * @param {string} unit
 * @param {number} [goal]
 */
function report(name, value, unit, goal) {
    const verdict = goal === undefined ? '' : `goal ${goal} ${unit}${value > goal ? ', missed' : ''}`;
    console.log(`${name.padEnd(44)}${value.toFixed(2).padStart(8)} ${unit.padEnd(4)}${verdict}`.trimEnd());
}

async function main() {
    report('size', fs.statSync(PAGE).size / 1e6, 'MB', 15);
    const starts = [];
    while (starts.length < LAUNCHES) {
        starts.push(await inNewBrowser('', timeStart));
    }
    report('title, median', quantile(starts.map(({ wall }) => wall), 0.5) / 1000, 's', 1.5);
    report('title, CPU time of all threads', quantile(starts.map(({ cpu }) => cpu), 0.5) / 1000, 's');

    const walls = [];
    let cpu = 0;
    for (const seed of SEEDS) {
        const run = await inNewBrowser(`?seed=${seed}`, timeRun);
        walls.push(...run.walls);
        cpu += run.cpu;
    }
    report(`frame, mean of ${walls.length}`, walls.reduce((sum, wall) => sum + wall) / walls.length, 'ms', 8);
    report('frame, median', quantile(walls, 0.5), 'ms');
    report('frame, 95th percentile', quantile(walls, 0.95), 'ms');
    report('frame, CPU time with sound', cpu / walls.length, 'ms');
}

main();
