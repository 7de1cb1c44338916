// Lets only one tab hold a file. A lock is a key in localStorage that names its tab.
//
// A tab that crashes leaves its keys behind. So a tab that starts, or is refused, removes those of the others,
// and any holder that is still alive puts its own back. One that is too late finds another's name there, and stops.

const LOCK_KEY = 'underfoot:lock:';
const tabName = crypto.getRandomValues(new Uint32Array(2)).join('-');
/** @type {Set<string>} */
const held = new Set();

/** @param {string} key */
function releaseLock(key) {
    if (held.delete(key) && localStorage.getItem(key) === tabName) {
        localStorage.removeItem(key);
    }
}

function releaseLocks() {
    held.forEach(releaseLock);
}

/**
 * @param {{path: string, onClose?: () => void}} stream an open file
 * @returns {number} 0, or errno
 */
function lock(stream) {
    const key = LOCK_KEY + stream.path;
    try {
        if (held.has(key) || localStorage.getItem(key) !== null) {
            held.has(key) || localStorage.removeItem(key);
            return ERRNO_CODES.EAGAIN;
        }
        catchUpWithAll();
        localStorage.setItem(key, tabName);
    } catch (error) {
        return causeOf(error);
    }
    held.add(key);
    stream.onClose = () => releaseLock(key);
    return 0;
}

/** @param {StorageEvent} event */
function defendLock({ key, newValue }) {
    if (!held.has(key)) {
        return;
    }
    if (newValue === null && localStorage.getItem(key) === null) {
        localStorage.setItem(key, tabName);
    } else if ((newValue ?? localStorage.getItem(key)) !== tabName) {
        stopGame('This run has been taken up in another tab. Nothing is lost: it goes on there.');
    }
}

function challengeLocks() {
    keysWith(LOCK_KEY).forEach((key) => localStorage.removeItem(key));
}

addEventListener('storage', defendLock);
