// Shares the keyboard between the game and the browser, and lets sound start.

const GAME_KEYS = /^(.|F\d+|Arrow.*|Page.*|Home|End|Enter|Escape|Tab|Insert|Delete|Backspace|Clear|Dead)$/u;
const BROWSER_KEYS = ['F5', 'F6', 'F11', 'F12'];
/** With Ctrl, these are the game's diagonal moves and its seeds. */
const GAME_SHORTCUTS = ['arrowleft', 'arrowright', 'c', 'v', 'insert'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

const keyTarget = document.querySelector('#keys');
let pasted = '';
let hasHadInput = false;

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isShortcut(event) {
    return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForGame(event) {
    const key = event.key.toLowerCase();
    if (event.type === 'keyup' || MODIFIERS.includes(event.key)) {
        return true;
    }
    if (isShortcut(event)) {
        return !event.altKey && (event.ctrlKey ? GAME_SHORTCUTS : ['c', 'v']).includes(key);
    }
    return GAME_KEYS.test(event.key) && !BROWSER_KEYS.includes(event.key);
}

/**
 * The browser must see such a key through, or it hands over no text.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function mayPaste(event) {
    return event.key === 'Insert' || (isShortcut(event) && event.key.toLowerCase() === 'v');
}

/**
 * SDL would swallow every key that it sees, so it listens elsewhere, and gets copies. A key's text goes with it, since
 * a frame could come between the browser's own two events.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
    if (hasStopped || !isForGame(event)) {
        return;
    }
    keyTarget.dispatchEvent(new KeyboardEvent(event.type, event));
    if (event.type === 'keyup' || MODIFIERS.includes(event.key) || mayPaste(event)) {
        return;
    }
    event.preventDefault();
    if ([...event.key].length === 1 && !isShortcut(event)) {
        keyTarget.dispatchEvent(new KeyboardEvent('keypress', { charCode: event.key.codePointAt(0) }));
    }
}

/** Some browsers let sound start only while an input is being handled. */
function allowSound() {
    hasHadInput = true;
    if (!hasStopped) {
        Module.SDL2?.audioContext?.resume();
    }
}

for (const type of ['keydown', 'keyup']) {
    addEventListener(type, passKey);
    keyTarget.addEventListener(type, (copy) => copy.stopPropagation());
}
for (const type of ['keydown', 'mousedown', 'touchend', 'gamepadconnected']) {
    addEventListener(type, allowSound, { capture: true });
}
addEventListener('paste', (event) => (pasted = event.clipboardData.getData('text')));
addEventListener('contextmenu', (event) => event.target === canvas && event.preventDefault());
// Ctrl with the wheel is the browser's zoom.
addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
// SDL keeps a click from doing so, which in a frame would leave the keys with the outer page.
addEventListener('pointerdown', () => focus());
