// Calls the game when a frame is due and at no other time, and shows what it draws.

/**
 * As page_run in src/app/page.h describes them.
 * @typedef {object} Game
 * @property {() => void} frame
 * @property {() => void} redraw
 * @property {() => void} leave
 * @property {(path: string | null) => void} drop
 * @property {() => void} edit
 * @property {(text: string) => void} warn
 */

/** A wait this short would miss the screen's next refresh. */
const REFRESH_MS = 17;

/** @type {Game | undefined} */
let game;
let wantsFrame = false;
let alarm = { timer: 0, due: Infinity };
let isFullScreen = false;
let isCanvasBlank = true;

/** @param {(game: Game) => void} call */
function callGame(call) {
    try {
        if (game !== undefined && !hasStopped) {
            call(game);
        }
    } catch (error) {
        stopGame(`The game has stopped on a fault. Your run is as it was last saved.\n${error}`);
        throw error;
    }
}

/** @param {number} due */
function setAlarm(due) {
    clearTimeout(alarm.timer);
    alarm = { timer: due < Infinity ? setTimeout(requestFrame, due - performance.now()) : 0, due };
}

function requestFrame() {
    if (!wantsFrame) {
        wantsFrame = true;
        requestAnimationFrame(() => {
            wantsFrame = false;
            setAlarm(Infinity);
            callGame((game) => game.frame());
        });
    }
}

/** @param {number} milliseconds */
function wake(milliseconds) {
    const due = performance.now() + milliseconds;
    if (milliseconds <= REFRESH_MS) {
        requestFrame();
    } else if (due < alarm.due) {
        setAlarm(due);
    }
}

/** @param {Game} calls */
function startCalling(calls) {
    game = calls;
    document.querySelector('#notice').hidden = !hasStopped;
    reportStorage();
}

/**
 * @param {'width' | 'height'} side
 * @returns {number}
 */
function measureCanvas(side) {
    return Math.max(1, Math.round(canvas.getBoundingClientRect()[side] * devicePixelRatio));
}

/**
 * @param {ImageData} image
 * @param {number} top
 * @param {number} bottom
 */
function show(image, top, bottom) {
    const { width, height } = image;
    if (isCanvasBlank || canvas.width !== width || canvas.height !== height) {
        Object.assign(canvas, { width, height });
        [top, bottom, isCanvasBlank] = [0, height, false];
    }
    if (top < bottom) {
        canvas.getContext('2d', { alpha: false }).putImageData(image, 0, 0, 0, top, width, bottom - top);
    }
}

/** SDL hears of it too, and blanks the canvas whether or not its size has changed. */
function redraw() {
    isCanvasBlank = true;
    callGame((game) => game.redraw());
}

function noteFullScreen() {
    isFullScreen = Boolean(document.fullscreenElement);
    callGame((game) => game.redraw());
}

/** @param {boolean} isFull */
async function setFullScreen(isFull) {
    isFullScreen = isFull;
    try {
        await (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        noteFullScreen();
    }
}

/** Moving to another screen can change the ratio and not the size. */
function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
        dispatchEvent(new Event('resize'));
        watchPixelRatio();
    }, { once: true });
}

watchPixelRatio();
addEventListener('resize', redraw);
new ResizeObserver(() => dispatchEvent(new Event('resize'))).observe(document.querySelector('#stage'));
document.querySelector('#canvas').addEventListener('contextrestored', redraw);
document.addEventListener('fullscreenchange', noteFullScreen);
document.addEventListener('visibilitychange', () => callGame((game) => game.leave()));
addEventListener('pagehide', () => {
    callGame((game) => game.leave());
    stopGame('You left this page.');
});
// Its locks are gone, and another tab may have played on.
addEventListener('pageshow', (event) => event.persisted && location.reload());
