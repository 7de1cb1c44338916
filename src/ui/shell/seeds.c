#include "shell/seeds.h"

#include <inttypes.h>
#include <string.h>

static const char DIGITS[] = "0123456789";

void seeds_copy(Ui *ui, int unused)
{
    (void)unused;
    const Words seed = words("%" PRIu64, ui_view(ui)->seed);
    const Clipboard *clipboard = &ui->setup.clipboard;
    if (clipboard->write != NULL && clipboard->write(seed.text)) {
        ui_notify(ui, INK_GOOD, words("Copied the seed, %s.", seed.text).text);
    } else {
        ui_notify(ui, INK_BAD, "The seed could not be copied.");
    }
}

/* Words may come with it, as in "Seed: 47", but no sign and no second number. Cuts the text. */
static bool find_seed(char *text, uint64_t *seed)
{
    char *start = text + strcspn(text, DIGITS);
    char *end = start + strspn(start, DIGITS);
    if (strpbrk(end, DIGITS) != NULL || (start > text && start[-1] == '-')) {
        return false;
    }
    *end = '\0';
    return text_to_u64(start, seed);
}

void seeds_paste(Ui *ui, int unused)
{
    (void)unused;
    char *text = ui->setup.clipboard.read != NULL ? ui->setup.clipboard.read() : NULL;
    uint64_t seed = 0;
    if (text != NULL && find_seed(text, &seed)) {
        text_print(ui->typed_seed, sizeof ui->typed_seed, "%" PRIu64, seed);
        if (screen_top(ui)->id != SCREEN_SEED) {
            screen_open(ui, SCREEN_SEED);
        }
        screen_top(ui)->place.row = 0;
    } else {
        ui_notify(ui, INK_BAD,
                  "The clipboard holds no seed: one whole number from 0 to 18446744073709551615.");
    }
    free(text);
}
