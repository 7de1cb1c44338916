// The page as a whole, and play by keys and by mouse.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { check } = require('./suite');
const { DESK, PAGE, Tab, hashAfter, scratch, sim } = require('./tab');

const KEYS = { n: 'ArrowUp', e: 'ArrowRight', s: 'ArrowDown', w: 'ArrowLeft', ne: 'e', se: 'Numpad3', sw: 'End', nw: 'q' };

check('it is one small file, which plays from disk with no network', async (profile) => {
    assert.ok(fs.statSync(PAGE).size <= 15e6);
    await profile.setOffline(true);
    const tab = await Tab.open(profile);
    assert.equal(await tab.title(), 'Underfoot');
    await tab.screenshot('title');
    await tab.press('Enter');
    assert.equal(await tab.turn(), 0);
});

check('on a static host it asks for nothing else', async (profile) => {
    const asked = [];
    const host = http.createServer((request, response) => {
        asked.push(request.url);
        fs.createReadStream(PAGE).pipe(response.setHeader('Content-Type', 'text/html'));
    });
    await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve).unref());
    const tab = await Tab.open(profile, { address: `http://127.0.0.1:${host.address().port}/game.html` });
    await tab.press('Enter', '.');
    assert.equal(await tab.turn(), 1);
    assert.deepEqual(asked, ['/game.html']);
});

check('keys play a run from the title to its ending, which is scored and plays the same on the desktop', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    await tab.reload();
    assert.equal(await tab.title(), 'Underfoot');
    await tab.press('Enter', 'Enter');
    await tab.playToDeath({
        explore: () => tab.press('x'),
        wait: () => tab.press('.'),
        goOn: () => tab.press('ArrowDown', 'Enter'),
    });
    await tab.screenshot('keys-ending');
    await tab.press('F8');
    assert.match(sim('run', await tab.download('1')), /1 passed, 0 failed/);
    await tab.reload();
    assert.equal((await tab.stored('.save')).length, 0);
    assert.equal((await tab.stored('.score')).length, 1);
});

check("a link's seed and the same commands give the desktop's hash", async (profile) => {
    const steps = sim('play', '--bot', 'rush', '--seeds', '8', '--steps').split('\n');
    const moves = steps.slice(0, steps.findIndex((step) => !step.startsWith('move ')));
    assert.ok(moves.length >= 5);
    const tab = await Tab.open(profile, { link: '?seed=8' });
    await tab.press(...moves.map((move) => KEYS[move.split(' ')[1]]), '.');
    await tab.screenshot('keys-play');
    assert.equal(await tab.hash(), hashAfter(8, [...moves, 'wait']));
});

check("a bot's whole run from the desktop meets every expectation on its way", async (profile) => {
    const file = path.join(scratch(), 'bot.yaml');
    const { turns } = JSON.parse(sim('play', '--bot', 'hasty', '--seeds', '7', '--record', file));
    const tab = await Tab.open(profile);
    await tab.drop(file);
    await tab.press('End');
    await tab.screenshot('replay');
    assert.equal(await tab.turn(), turns);
});

check('a link with a mistake says what it is', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=seven' });
    assert.match(await tab.page.innerText('#message'), /seed takes a whole number.*'seven'/);
    await Promise.all([tab.page.waitForEvent('load'), tab.page.click('#reload')]);
    await tab.started();
    assert.equal(await tab.title(), 'Underfoot');
});

check("the game's keys do nothing in the browser, and the browser's nothing in the game", async (profile) => {
    const tab = await Tab.open(profile, { link: '#seed=7' });
    await tab.page.evaluate(() => addEventListener('keydown', (event) => (window.wasKept ||= event.defaultPrevented)));
    const isKept = async (key) => {
        await tab.page.evaluate(() => (window.wasKept = false));
        await tab.press(key);
        return tab.page.evaluate(() => wasKept);
    };
    for (const key of ['Control+d', 'Control+s', 'Control+-', 'Alt+a', 'Meta+a', 'F5', 'F12']) {
        assert.equal(await isKept(key), false, key);
    }
    assert.equal(await tab.turn(), 0);
    for (const key of ['Space', 'ArrowDown', 'PageDown', 'Home', 'Tab', 'Backspace', '/', 'F3']) {
        assert.equal(await isKept(key), true, key);
    }
});

check('a symbol acts once, and a seed is copied and pasted', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=18446744073709551615' });
    await tab.press('Shift+Slash');
    assert.match(await tab.title(), /Help/);
    await tab.press('Escape', 'Control+c');
    await tab.reload();
    await tab.press('Control+v', 'Enter');
    const seeds = (await tab.stored('.save')).map((save) => JSON.parse(sim('show', save)).seed);
    assert.deepEqual(seeds, ['18446744073709551615', '18446744073709551615']);
});

check('when still, it asks for no frames', async (profile) => {
    const tab = await Tab.open(profile);
    for (const keys of [[], ['Enter', '.']]) {
        await tab.press(...keys);
        await tab.until(() => pendingFrames === 0 && performance.now() - frameLog.at(-1).end > 3000);
    }
});

for (const ratio of [1, 1.25, 2]) {
    check(`at a pixel ratio of ${ratio} it draws every pixel of the window, as that changes`, async (profile) => {
        const tab = await Tab.open(profile, { link: '?seed=7' });
        for (const size of [DESK.viewport, { width: 900, height: 600 }]) {
            await tab.page.setViewportSize(size);
            await tab.screenshot(`ratio-${ratio}-${size.width}`);
            const pixels = await tab.page.evaluate(() => [canvas.width, canvas.height]);
            assert.deepEqual(pixels, [size.width * ratio, size.height * ratio]);
        }
        await tab.page.mouse.click(450, 300, { button: 'right' });
        await tab.settle();
        assert.match(await tab.title(), /Paused/);
        await tab.page.mouse.click(200, 168);
        await tab.screenshot(`ratio-${ratio}-help`);
        assert.match(await tab.title(), /Help/);
    }, { ...DESK, deviceScaleFactor: ratio });
}

function listen() {
    const { createScriptProcessor } = AudioContext.prototype;
    window.loudest = 0;
    AudioContext.prototype.createScriptProcessor = function (...values) {
        const node = createScriptProcessor.apply(this, values);
        window.hasDevice = true;
        queueMicrotask(() => node.addEventListener('audioprocess', (event) => {
            loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };
}

check('sound starts with the first input', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7', prepare: listen });
    await tab.settle();
    assert.equal(await tab.page.evaluate(() => window.hasDevice), undefined);
    await tab.press('.');
    await tab.until(() => loudest > 0.005);
});
