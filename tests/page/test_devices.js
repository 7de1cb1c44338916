// Play by touch on a phone, both ways up, and by a gamepad.
const assert = require('node:assert/strict');
const { check } = require('./suite');
const { Tab, hashAfter } = require('./tab');

/** Where things are on the screen at the start of seed 7, in CSS pixels. */
const PHONES = {
    upright: {
        viewport: { width: 390, height: 844 },
        play: [195, 224], wait: [349, 810], explore: [287, 810], east: [172, 384], goOn: [195, 800],
    },
    sideways: {
        viewport: { width: 844, height: 390 },
        play: [650, 35], wait: [801, 356], explore: [738, 356], east: [387, 200], goOn: [700, 350],
    },
};

async function tap(tab, at) {
    await tab.page.touchscreen.tap(...at);
    await tab.refresh();
}

async function spread(tab, [x, y]) {
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, gap) => devtools.send('Input.dispatchTouchEvent', {
        type, touchPoints: gap === undefined ? [] : [{ id: 1, x: x - gap, y }, { id: 2, x: x + gap, y }],
    });
    await touch('touchStart', 30);
    for (const gap of [40, 55, 70, 90]) {
        await touch('touchMove', gap);
    }
    await touch('touchEnd');
}

for (const [way, { viewport, ...at }] of Object.entries(PHONES)) {
    const phone = { viewport, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

    check(`${way}, a tap shows a step, a second takes it, and a pinch zooms the map alone`, async (profile) => {
        const tab = await Tab.open(profile, { link: '?seed=7' });
        await tab.screenshot(`${way}-start`);
        await tap(tab, at.east);
        await tab.screenshot(`${way}-forecast`);
        assert.equal(await tab.turn(), 0);
        await tap(tab, at.east);
        assert.equal(await tab.hash(), hashAfter(7, ['move e']));

        const zoom = async () => Number(/^zoom: (\d+)/m.exec(await tab.settings())[1]);
        const before = await zoom();
        await spread(tab, at.east);
        await tab.screenshot(`${way}-zoomed`);
        assert.ok(await zoom() > before);
        assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
        assert.equal(await tab.turn(), 1);
    }, phone);

    check(`${way}, touch starts a run, and plays one to its ending`, async (profile) => {
        const title = await Tab.open(profile);
        await title.screenshot(`${way}-title`);
        await tap(title, at.play);
        assert.equal(await title.turn(), 0);
        await title.page.close();

        const tab = await Tab.open(profile, { link: '?seed=7' });
        await tab.playToDeath({
            explore: () => tap(tab, at.explore),
            wait: () => tap(tab, at.wait),
            goOn: () => tab.screenshot(`${way}-warning`).then(() => tap(tab, at.goOn)),
        });
        await tab.screenshot(`${way}-ending`);
        assert.equal((await tab.stored('.score')).length, 1);
    }, phone);
}

/** The browser's side of a gamepad with the standard layout. */
function offerGamepad() {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: 'Pad', index: 0, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad.connected ? pad : null];
    window.plug = (connected) => {
        pad.connected = connected;
        dispatchEvent(Object.assign(new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad: pad }));
    };
}

const [A, LEFT_TRIGGER, RIGHT_TRIGGER, START, DOWN] = [0, 6, 7, 9, 13];

async function push(tab, ...buttons) {
    for (const button of buttons) {
        for (const value of [1, 0]) {
            await tab.page.evaluate(([button, value]) => {
                pad.buttons[button] = { pressed: value > 0, value };
                pad.timestamp++;
            }, [button, value]);
            await tab.refresh();
        }
    }
}

async function tilt(tab, x, y) {
    await tab.page.evaluate((tilt) => Object.assign(pad, { axes: [...tilt, 0, 0], timestamp: pad.timestamp + 1 }), [x, y]);
    await tab.refresh();
}

check('a gamepad comes at any time, picks a step and confirms it, and costs nothing once gone', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7', prepare: offerGamepad });
    await tab.settle();
    await tab.page.evaluate(() => plug(true));
    await tab.refresh();
    for (const x of [-0.1, -1, 0.1]) {
        await tilt(tab, x, 0);
    }
    await tab.screenshot('gamepad-forecast');
    assert.equal(await tab.turn(), 0);
    await push(tab, A);
    assert.equal(await tab.hash(), hashAfter(7, ['move w']));
    await push(tab, START);
    assert.match(await tab.title(), /Paused/);
    await tab.page.evaluate(() => plug(false));
    await tab.until(() => pendingFrames === 0 && performance.now() - frameLog.at(-1).end > 3000);
});

check('a gamepad plays a run from the title to its ending', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7', prepare: offerGamepad });
    await tab.reload();
    await tab.page.evaluate(() => plug(true));
    await tab.refresh();
    await push(tab, A, A);
    assert.equal(await tab.turn(), 0);
    await tab.playToDeath({
        explore: () => push(tab, RIGHT_TRIGGER),
        wait: () => push(tab, LEFT_TRIGGER, LEFT_TRIGGER),
        goOn: () => push(tab, DOWN, A),
    });
    await tab.screenshot('gamepad-ending');
});
