// Tile sets, picture packs and mods that are dropped on the page.
const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { check } = require('./suite');
const { Tab, scratch } = require('./tab');

const ASSETS = path.join(__dirname, '../../assets');
const AROUND_HERO = { x: 540, y: 300, width: 200, height: 160 };

function write(name, contents) {
    const file = path.join(scratch(), name);
    fs.writeFileSync(file, contents);
    return file;
}

async function lookAtMap(tab) {
    await tab.settle(1000);
    return (await tab.page.screenshot({ clip: AROUND_HERO })).toString('base64');
}

check('a dropped sheet is used at once, and in the next tab', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    const before = await lookAtMap(tab);
    await tab.drop(write('My sheet é.png', fs.readFileSync(path.join(ASSETS, 'tilesets/square/sheet.png'))));
    await tab.screenshot('dropped-sheet');
    const after = await lookAtMap(tab);
    assert.ok(after !== before);
    await tab.page.close();
    assert.ok(await lookAtMap(await Tab.open(profile, { link: '?seed=7' })) === after);
});

check('a drop that is no picture changes nothing', async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    const before = await lookAtMap(tab);
    await tab.drop(write('letter.png', 'Dear giant'));
    await tab.screenshot('dropped-nonsense');
    assert.ok(await lookAtMap(tab) === before);
});

/** Runs in the page. */
function drawAtlas() {
    const atlas = Object.assign(document.createElement('canvas'), { width: 320, height: 96 });
    const pen = atlas.getContext('2d');
    for (let cell = 0; cell < 30; cell++) {
        pen.fillStyle = cell === 0 ? '#00ff00' : `rgb(255 ${cell * 4} 0)`;
        pen.beginPath();
        pen.arc((cell % 10) * 32 + 16, Math.floor(cell / 10) * 32 + 16, 14 - (cell % 3), 0, 7);
        pen.fill();
    }
    return atlas.toDataURL().split(',')[1];
}

/** Runs in the page. */
function countGreen() {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red < 30 && data[at + 1] > 150 && data[at + 2] < 30).length;
}

check("a picture that is chosen from a dropped pack stays the hero's", async (profile) => {
    const tab = await Tab.open(profile, { link: '?seed=7' });
    assert.equal(await tab.page.evaluate(countGreen), 0);
    await tab.drop(write('atlas.png', Buffer.from(await tab.page.evaluate(drawAtlas), 'base64')));
    assert.match(await tab.title(), /Picture grid/);
    await tab.press('Enter', 'Enter');
    await tab.screenshot('dropped-pack');
    await tab.press('Escape', 'Escape');
    await tab.settle(1000);
    assert.ok(await tab.page.evaluate(countGreen) > 300);
    await tab.page.close();
    const next = await Tab.open(profile, { link: '?seed=7' });
    await next.screenshot('pack-in-use');
    assert.ok(await next.page.evaluate(countGreen) > 300);
});

function zip(folder) {
    const file = path.join(scratch(), 'roost.zip');
    execFileSync('cmake', ['-E', 'tar', 'cf', file, '--format=zip', path.basename(folder)], { cwd: path.dirname(folder) });
    return file;
}

// Under another name, so that the shipped one cannot stand in for it.
const folder = path.join(scratch(), 'my_roost');
fs.cpSync(path.join(ASSETS, 'mods/dragons_roost'), folder, { recursive: true });

for (const [form, mod] of Object.entries({ folder, zip: zip(folder) })) {
    check(`a mod that is dropped as a ${form} lasts, and so does a run with it`, async (profile) => {
        const link = '?seed=7&hero=drover';
        assert.match(await (await Tab.open(profile, { link })).page.innerText('#message'), /no hero 'drover'/);
        const tab = await Tab.open(profile);
        await tab.drop(mod);
        await tab.screenshot(`dropped-mod-${form}`);
        await tab.page.close();

        const next = await Tab.open(profile, { link });
        await next.press('.');
        await next.reload();
        await next.press('Enter', 'Enter');
        await next.screenshot(`modded-run-${form}`);
        assert.equal(await next.turn(), 1);
    });
}
