// Shares the keyboard between the game and the browser, and lets sound start.

const BROWSER_KEYS = ['F5', 'F6', 'F11', 'F12'];
/** With Ctrl, these are the game's diagonal moves and its seeds. */
const GAME_SHORTCUTS = ['arrowleft', 'arrowright', 'c', 'v', 'insert'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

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
    return !BROWSER_KEYS.includes(event.key) && /^(.|F\d+|Arrow.*|Page.*|Home|End|Enter|Escape|Tab|Insert|Delete|Backspace|Clear|Dead)$/u.test(event.key);
}

/**
 * A character has yet to send its keypress, and pasting its text.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function hasMoreToSend(event) {
    return event.type === 'keydown' && ([...event.key].length === 1 || event.key === 'Insert');
}

/**
 * SDL would swallow every key that it sees, so it listens elsewhere, and gets copies.
 * @param {KeyboardEvent} event
 */
function passKey(event) {
    if (!hasStopped && isForGame(event)) {
        document.querySelector('#keys').dispatchEvent(new KeyboardEvent(event.type, event));
        if (event.type !== 'keyup' && !hasMoreToSend(event) && !MODIFIERS.includes(event.key)) {
            event.preventDefault();
        }
    }
}

/** Some browsers let sound start only while an input is being handled. */
function allowSound() {
    hasHadInput = true;
    if (!hasStopped) {
        Module.SDL2?.audioContext?.resume();
    }
}

for (const type of ['keydown', 'keypress', 'keyup']) {
    addEventListener(type, passKey);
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
