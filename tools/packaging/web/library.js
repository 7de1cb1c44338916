// The functions of src/app/page.h and src/base/platform_web.c, as Emscripten links them. Each only translates.

addToLibrary({
    $describeError__deps: ['platform_error_text', '$UTF8ToString'],
    $describeError: (error) => UTF8ToString(_platform_error_text(error)),

    page_run__deps: [
        ...['$describeError', '$getWasmTableEntry', '$stringToNewUTF8', 'free', '$PATH', '$PATH_FS', '$ERRNO_CODES'],
        // SDL 2.26 calls these without declaring them.
        ...['$autoResumeAudioContext', '$dynCall'],
    ],
    page_run(context, frame, redraw, leave, drop, edit, warn) {
        const bind = (pointer) => (text) => {
            const copy = text ? stringToNewUTF8(text) : 0;
            getWasmTableEntry(pointer)(context, copy);
            _free(copy);
        };
        const pointers = Object.entries({ frame, redraw, leave, drop, edit, warn });
        startCalling(Object.fromEntries(pointers.map(([name, pointer]) => [name, bind(pointer)])));
    },
    page_wake: (milliseconds) => wake(milliseconds),
    page_has_had_input: () => hasHadInput && !hasStopped,
    page_width: () => measureCanvas('width'),
    page_height: () => measureCanvas('height'),
    page_pixel_ratio: () => Math.round(100 * devicePixelRatio),
    page_show(rgba, width, height, top, bottom) {
        show(new ImageData(new Uint8ClampedArray(HEAPU8.buffer, rgba, width * height * 4), width), top, bottom);
    },
    page_set_full_screen: (isFull) => void setFullScreen(Boolean(isFull)),
    page_is_full_screen: () => isFullScreen,
    page_copy: (text) => navigator.clipboard?.writeText(UTF8ToString(text)) !== undefined,
    page_pasted: () => stringToNewUTF8(pasted),
    page_download: (path) => download(UTF8ToString(path)),
    page_pick_files: () => pickFiles(),
    page_lock: (descriptor) => lock(FS.getStream(descriptor)),
});
