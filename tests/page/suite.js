// One browser for a file of tests, and a new profile for each test. A fault in the page fails the test.
const assert = require('node:assert/strict');
const { after, test } = require('node:test');
const { DESK, launch } = require('./tab');

const browser = launch();
after(async () => (await browser).close());

function check(name, body, device = DESK) {
    test(name, async () => {
        const profile = await (await browser).newContext(device);
        const faults = [];
        profile.on('weberror', (fault) => faults.push(fault.error().stack));
        try {
            await body(profile);
        } finally {
            await profile.close();
        }
        assert.deepEqual(faults, []);
    });
}

module.exports = { check };
