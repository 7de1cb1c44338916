#include "clipboard.h"

#include "page.h"

const Clipboard SYSTEM_CLIPBOARD = {page_copy, page_pasted};
