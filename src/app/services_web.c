#include "services.h"

#include "page.h"

void services_offer(UiSetup *setup)
{
    setup->clipboard = (Clipboard){page_copy, page_pasted};
    setup->exchange.offer_file = page_download;
    setup->exchange.pick_files = page_pick_files;
    setup->cannot_quit = true;
}
