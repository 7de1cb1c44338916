// Files that come in, by a drop or a dialog, and those that go out as downloads.

const INBOX = '/dropped';
/** The whole of a drop is held in memory. */
const DROP_LIMITS = { files: 20000, mebibytes: 256 };

/** @typedef {File | FileSystemHandle | FileSystemEntry} Entry */
/** @typedef {{path: string, file: File}} Arrival */

let drops = 0;

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<FileSystemEntry>}
 */
async function* listFolder(folder) {
    const reader = folder.createReader();
    for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length > 0;) {
        yield* batch;
    }
}

/**
 * @param {Iterable<Entry> | AsyncIterable<Entry>} entries
 * @param {string} folder that they are in
 * @returns {AsyncGenerator<Arrival>}
 */
async function* walk(entries, folder) {
    for await (const entry of entries) {
        const path = `${folder}/${entry.name}`;
        if (entry instanceof File) {
            yield { path, file: entry };
        } else if (entry.kind === 'directory' || entry.isDirectory) {
            yield* walk(entry.isDirectory ? listFolder(entry) : entry.values(), path);
        } else {
            yield { path, file: await (entry.isFile ? new Promise(entry.file.bind(entry)) : entry.getFile()) };
        }
    }
}

/**
 * @param {Entry[]} entries
 * @returns {Promise<Arrival[]>}
 */
async function gather(entries) {
    const arrivals = [];
    let size = 0;
    for await (const arrival of walk(entries, '')) {
        size += arrival.file.size;
        if (arrivals.push(arrival) > DROP_LIMITS.files || size > DROP_LIMITS.mebibytes << 20) {
            throw new Error(`it is over the limit of ${DROP_LIMITS.files} files or ${DROP_LIMITS.mebibytes} MiB`);
        }
    }
    return arrivals;
}

/** @param {Entry[]} entries */
async function receive(entries) {
    const folder = `${INBOX}/${++drops}`;
    try {
        for (const { path, file } of await gather(entries)) {
            placeFile(folder + path, new Uint8Array(await file.arrayBuffer()));
        }
        callGame((game) => {
            entries.forEach((entry) => game.drop(`${folder}/${entry.name}`));
            game.drop(null);
            game.frame();
        });
    } catch (error) {
        callGame((game) => game.warn(`the drop could not be read: ${error.message}`));
    }
    listFiles(folder).forEach((path) => FS.unlink(path));
}

function pickFiles() {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    input.onchange = () => receive([...input.files]);
    input.click();
}

/** @param {string} path */
function download(path) {
    const href = URL.createObjectURL(new Blob([FS.readFile(path)], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: PATH.basename(path) }).click();
}

/**
 * Chromium cannot read a FileSystemEntry for a page that is on disk, and other browsers have no FileSystemHandle.
 * @param {DataTransferItem} item
 * @returns {Entry | Promise<Entry>}
 */
function entryOf(item) {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? item.getAsFileSystemHandle?.() ?? entry : item.getAsFile();
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', async (event) => {
    event.preventDefault();
    const files = [...event.dataTransfer.items].filter((item) => item.kind === 'file');
    if (game !== undefined && files.length > 0) {
        receive(await Promise.all(files.map(entryOf)));
    }
});
