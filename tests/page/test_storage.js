// Runs in the browser's storage: reloads, tabs, faults, and moving to and from the desktop.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { check } = require('./suite');
const { DESK, Tab, hashAfter, launchAt, scratch, sim } = require('./tab');

const CONTINUE = ['Enter', 'Enter'];
const EXPORT = ['Escape', ...Array(5).fill('ArrowDown'), 'Enter'];

function hashOf(save) {
    return JSON.parse(sim('show', save)).hash;
}

check('a run survives a reload and a closed tab', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    await tab.press('.', '.');
    await tab.reload();
    assert.equal(await tab.title(), 'Underfoot');
    await tab.screenshot('reloaded');
    await tab.press(...CONTINUE);
    assert.equal(await tab.turn(), 2);
    await tab.press('.');
    await tab.page.close();

    const next = await Tab.open(profile);
    await next.press(...CONTINUE, '.');
    assert.equal(await next.hash(), hashAfter(7, ['wait 4']));
});

check('a run survives closing the browser', async () => {
    const folder = scratch();
    for (const [link, keys, turn] of [['?seed=7', ['.'], 1], ['', [...CONTINUE, '.'], 2]]) {
        const profile = await launchAt(folder, DESK);
        try {
            const tab = await Tab.open(profile, { link });
            await tab.press(...keys);
            assert.equal(await tab.turn(), turn);
        } finally {
            await profile.close();
        }
    }
});

check('two tabs keep a run each', async (profile) => {
    const tabs = [await Tab.open(profile, { link: '?seed=7' }), await Tab.open(profile, { link: '?seed=8' })];
    for (const tab of [...tabs, ...tabs, tabs[0]]) {
        await tab.press('.');
    }
    await Promise.all(tabs.map((tab) => tab.page.close()));
    const saves = await (await Tab.open(profile)).stored('.save');
    assert.deepEqual(saves.map(hashOf).sort(), [hashAfter(7, ['wait 3']), hashAfter(8, ['wait 2'])].sort());
});

check('a second tab is refused a run until the first lets go, and then has its latest turn', async (profile) => {
    const first = await Tab.open(profile, { link: '?seed=7' });
    await first.press('.');
    const second = await Tab.open(profile);
    await second.press(...CONTINUE);
    await second.screenshot('second-tab');
    assert.equal(await second.turn(), NaN);
    await first.press('.', '.');
    assert.equal(await first.turn(), 3);
    await first.page.close();
    await second.until(() => !Object.keys(localStorage).some((key) => key.includes(':lock:')));
    await second.press('Enter');
    assert.equal(await second.turn(), 3);
});

check('a tab that crashes loses nothing, and keeps no hold on its run', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    await tab.press('.', '.');
    const devtools = await profile.newCDPSession(tab.page);
    await Promise.all([tab.page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})]);
    const next = await Tab.open(profile);
    await next.press(...CONTINUE);
    assert.equal(await next.turn(), 2);
});

function oversleep() {
    window.missed = [];
    addEventListener('storage', (event) => {
        if (event.isTrusted) {
            event.stopImmediatePropagation();
            missed.push(new StorageEvent('storage', event));
        }
    });
}

check('a tab that slept while its run was taken stops, and overwrites nothing', async (profile) => {
    const sleeper = await Tab.open(profile, { link: '?seed=7', prepare: oversleep });
    await sleeper.press('.');
    const other = await Tab.open(profile);
    await other.press(...CONTINUE, '.', '.');
    await sleeper.page.evaluate(() => missed.forEach((event) => dispatchEvent(event)));
    await sleeper.press('.');
    assert.match(await sleeper.page.innerText('#message'), /another tab/);
    await sleeper.screenshot('overslept');
    assert.equal(await other.hash(), hashAfter(7, ['wait 3']));
});

function fillStorage() {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
        try {
            localStorage.setItem(`filler ${number}`, 'x'.repeat(size));
        } catch {
            size >>= 1;
        }
    }
}

function asksBeforeLeaving() {
    return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
}

check('full storage is reported, and the run is saved once there is room', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7', prepare: fillStorage });
    await tab.press('.', '.');
    await tab.settle(1500);
    await tab.screenshot('storage-full');
    assert.equal((await tab.stored('.save')).length, 0);
    assert.ok(await tab.page.evaluate(asksBeforeLeaving));
    await tab.page.evaluate(() => localStorage.removeItem('filler 0'));
    await tab.until(() => Object.keys(localStorage).some((key) => key.endsWith('.save')));
    assert.ok(!(await tab.page.evaluate(asksBeforeLeaving)));
    assert.equal(await tab.hash(), hashAfter(7, ['wait 2']));
});

function refuseStorage() {
    for (const name of ['localStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
            get() {
                throw new DOMException('Access is denied.', 'SecurityError');
            },
        });
    }
}

check('refused storage is reported, and a run can still be played and exported', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7', prepare: refuseStorage });
    await tab.press('.', '.');
    await tab.settle(1500);
    await tab.screenshot('storage-refused');
    assert.match(tab.warnings.join(), /the browser refuses this page any storage/);
    assert.equal(hashOf(await tab.download(...EXPORT)), hashAfter(7, ['wait 2']));
});

check('an exported run opens on the desktop, and in another browser', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    await tab.press('.', '.');
    const file = await tab.download(...EXPORT);
    await tab.screenshot('exported');
    assert.equal(path.basename(file), 'underfoot-7-turn-2.save');
    assert.equal(hashOf(file), hashAfter(7, ['wait 2']));

    const elsewhere = await profile.browser().newContext(DESK);
    const other = await Tab.open(elsewhere);
    const [chooser] = await Promise.all([other.page.waitForEvent('filechooser'), other.press('ArrowUp', 'Enter')]);
    await chooser.setFiles(file);
    await other.until(() => document.title.includes('turn 2'));
    await other.press('.');
    assert.equal(await other.hash(), hashAfter(7, ['wait 3']));
    await elsewhere.close();
});

check("a desktop's save plays on when dropped", async (profile) => {
    const [save] = fs.globSync(path.join(__dirname, '../samples/v2/runs/*.save'));
    const { turn } = JSON.parse(sim('show', save));
    const tab = await Tab.open(profile);
    await tab.drop(save);
    await tab.screenshot('imported');
    assert.equal(await tab.turn(), turn);
    await tab.reload();
    await tab.press(...CONTINUE);
    assert.equal(await tab.turn(), turn);
    assert.equal(await tab.hash(), hashOf(save));
});
