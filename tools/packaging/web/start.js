// Starts the program that the page carries, and says why if it stops.

/** @type {HTMLCanvasElement} */
const canvas = document.querySelector('#canvas');
/** @type {string[]} */
const complaints = [];
let hasStopped = false;

/**
 * Ends play in this tab. The first reason stands.
 * @param {string} reason
 */
function stopGame(reason) {
    if (hasStopped) {
        return;
    }
    hasStopped = true;
    releaseLocks();
    Module.SDL2?.audioContext?.suspend();
    document.title = 'Underfoot has stopped';
    document.querySelector('#message').textContent = reason;
    document.querySelector('#notice').hidden = false;
    /** @type {HTMLButtonElement} */
    const button = document.querySelector('#reload');
    button.hidden = false;
    button.onclick = () => location.reload();
    button.focus();
}

/**
 * The flags in a link such as underfoot.html?seed=7&hero=climber. They leave the address, so that a reload
 * does not start the run afresh.
 * @returns {string[]}
 */
function takeLinkFlags() {
    const given = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
    const flags = [...given]
        .map(([name, value]) => [name.toLowerCase(), value.trim()])
        .filter(([name]) => ['seed', 'hero', 'rung'].includes(name))
        .map(([name, value]) => `--${name}=${value}`);
    if (flags.length > 0) {
        history.replaceState(null, '', location.pathname);
    }
    return flags;
}

/**
 * @param {WebAssembly.Imports} imports
 * @returns {Promise<WebAssembly.WebAssemblyInstantiatedSource>}
 */
async function unpackProgram(imports) {
    const carrier = document.querySelector('#program');
    const packed = await fetch(`data:application/gzip;base64,${carrier.textContent}`);
    carrier.remove();
    const stream = packed.body.pipeThrough(new DecompressionStream('gzip'));
    const headers = { 'Content-Type': 'application/wasm' };
    return WebAssembly.instantiateStreaming(new Response(stream, { headers }), imports);
}

/** @param {string} line */
function complain(line) {
    console.warn(line);
    if (!line.includes('--help')) {
        complaints.push(line.replace(/^underfoot: /, ''));
    }
}

const stored = readStorage();
Object.assign(Module, {
    canvas,
    arguments: [`--data=${DATA}`, ...takeLinkFlags()],
    printErr: complain,
    onExit: () => stopGame(`The game could not start.\n${complaints.slice(-3).join('\n')}`),
    onAbort: (cause) => stopGame(`The game has stopped: ${cause}`),
    instantiateWasm(imports, proceed) {
        Promise.all([unpackProgram(imports), stored]).then(
            ([program, files]) => {
                Module.preRun = () => mountStorage(files);
                proceed(program.instance, program.module);
            },
            (error) => stopGame(`This browser cannot run the game, or the file is damaged.\n${error}`));
    },
});

addEventListener('hashchange', () => location.reload());
