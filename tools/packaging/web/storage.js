// Makes the data folder last. Its files are in memory, and each change to one is passed on to the browser, so
// tabs never overwrite each other's other files.
//
// Runs, scores and settings go to localStorage, which has them by the time that the write returns, or fails it.
// That has little room, so all else goes to IndexedDB, which takes its time.

const DATA = '/data';
const FILE_KEY = 'underfoot:file:';
const URGENT = /^\/data\/(runs\/.*|[^/]*|.*\.(score|best))$/;
const TRANSIENT = /\/\.|\.(lock|ending)$|^\/data\/exports\//;

/** @typedef {Map<string, Uint8Array | null>} Changes by path; null for a file that is gone */

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Error | undefined} of localStorage, at the start */
let refusal;
/** @type {Changes} */
let unsent = new Map();
/** While this is set, changes come from the browser, and need not go back to it. */
let isLoading = false;
/** Whether the latest write to localStorage failed. */
let isBehind = false;
/** @type {Map<string, string>} what this tab last saw of each key */
const known = new Map();
const otherTabs = new BroadcastChannel('underfoot');

/**
 * @param {string} path
 * @returns {boolean}
 */
function isKept(path) {
    return !isLoading && path.startsWith(`${DATA}/`) && !TRANSIENT.test(path);
}

/**
 * @param {string} path
 * @returns {string[]} itself, or all the files below it
 */
function listFiles(path) {
    const { exists, object } = FS.analyzePath(path);
    if (exists && FS.isDir(object.mode)) {
        return Object.keys(object.contents).flatMap((name) => listFiles(`${path}/${name}`));
    }
    return exists ? [path] : [];
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function placeFile(path, bytes) {
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, bytes, { canOwn: true });
}

/** @param {string} path of a file, whose folders go too once they are empty */
function dropFile(path) {
    FS.unlink(path);
    for (let folder = PATH.dirname(path); PATH.dirname(folder).length > DATA.length; folder = PATH.dirname(folder)) {
        if (FS.readdir(folder).length === ['.', '..'].length) {
            FS.rmdir(folder);
        }
    }
}

/** @param {Changes} changes */
function load(changes) {
    isLoading = true;
    try {
        changes.forEach((bytes, path) => (bytes === null ? listFiles(path).forEach(dropFile) : placeFile(path, bytes)));
    } finally {
        isLoading = false;
    }
}

/**
 * @param {Error} error
 * @returns {number} errno
 */
function causeOf(error) {
    return error.name === 'QuotaExceededError' ? ERRNO_CODES.ENOSPC : ERRNO_CODES.EROFS;
}

/**
 * @param {string} path
 * @param {Uint8Array | null} bytes
 */
function keepNow(path, bytes) {
    if (bytes === null) {
        known.delete(FILE_KEY + path) && localStorage.removeItem(FILE_KEY + path);
    } else {
        const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
        localStorage.setItem(FILE_KEY + path, text);
        known.set(FILE_KEY + path, text);
    }
}

/** All that one frame wrote is kept together, or none of it. */
function send() {
    const changes = unsent;
    unsent = new Map();
    /** @param {Error} error */
    const warn = (error) => callGame((game) => game.warn(
        `${describeError(causeOf(error))}, so what was just added lasts only until this tab is closed`));
    try {
        const transaction = database.transaction('files', 'readwrite');
        const files = transaction.objectStore('files');
        changes.forEach((bytes, path) => (bytes === null ? files.delete(path) : files.put(bytes, path)));
        transaction.oncomplete = () => otherTabs.postMessage(changes);
        transaction.onabort = () => warn(transaction.error);
        transaction.commit();
    } catch (error) {
        warn(error);
    }
    // As a desktop's watcher would.
    callGame((game) => game.edit());
}

/**
 * Fails as a disk would.
 * @param {string} path
 * @param {Uint8Array | null} bytes
 */
function keep(path, bytes) {
    if (!URGENT.test(path)) {
        unsent.size === 0 && queueMicrotask(send);
        unsent.set(path, bytes);
        return;
    }
    try {
        keepNow(path, bytes);
        isBehind = isBehind && bytes === null;
    } catch (error) {
        isBehind = true;
        throw new FS.ErrnoError(causeOf(error));
    }
}

/** Every change to a file ends in one of these three. */
function interceptWrites() {
    const { close, rename, unlink } = FS;
    /** @type {(path: string) => string} */
    const resolve = (path) => PATH_FS.resolve(path);
    FS.close = (stream) => {
        close(stream);
        stream.onClose?.();
        if (stream.isWrite && isKept(resolve(stream.path))) {
            keep(resolve(stream.path), FS.readFile(stream.path));
        }
    };
    FS.rename = (from, to) => {
        const moves = listFiles(resolve(from)).map((old) => [old, resolve(to) + old.slice(resolve(from).length)]);
        moves.forEach(([old, path]) => isKept(path) && keep(path, FS.readFile(old)));
        rename(from, to);
        moves.forEach(([old, path]) => old !== path && isKept(old) && keep(old, null));
    };
    FS.unlink = (path) => {
        unlink(path);
        isKept(resolve(path)) && keep(resolve(path), null);
    };
}

/**
 * Throws where the browser refuses storage.
 * @param {string} prefix
 * @returns {string[]}
 */
function keysWith(prefix) {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
}

/** @param {string[]} keys that another tab may have changed */
function catchUp(keys) {
    for (const key of keys) {
        const text = localStorage.getItem(key);
        if (text !== (known.get(key) ?? null)) {
            text === null ? known.delete(key) : known.set(key, text);
            const bytes = text === null ? null : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
            load(new Map([[key.slice(FILE_KEY.length), bytes]]));
        }
    }
}

function catchUpWithAll() {
    catchUp([...new Set([...known.keys(), ...keysWith(FILE_KEY)])]);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @returns {Promise<Changes>} what IndexedDB has; nothing if it is refused, which the first write reports */
async function readStorage() {
    try {
        const opening = indexedDB.open('underfoot');
        opening.onupgradeneeded = () => opening.result.createObjectStore('files');
        database = await answerTo(opening);
        const files = database.transaction('files').objectStore('files');
        const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(answerTo));
        return new Map(paths.map((path, i) => [path, contents[i]]));
    } catch {
        return new Map();
    }
}

/** @param {Changes} files as readStorage gave them */
function mountStorage(files) {
    FS.mkdir(DATA);
    load(files);
    interceptWrites();
    try {
        challengeLocks();
        catchUpWithAll();
    } catch (error) {
        refusal = error;
    }
    otherTabs.onmessage = (event) => {
        load(event.data);
        callGame((game) => game.edit());
    };
    addEventListener('beforeunload', (event) => isBehind && event.preventDefault());
    addEventListener('storage', ({ key }) => {
        if (key?.startsWith(FILE_KEY)) {
            catchUp([key]);
            key.includes('/runs/') || callGame((game) => game.edit());
        }
    });
}

function reportStorage() {
    if (refusal !== undefined) {
        game.warn(`${describeError(causeOf(refusal))}. To keep a run, export it from its menu.`);
    }
}
