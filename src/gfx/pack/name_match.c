#include "pack/name_match.h"

#include "underfoot/base/path.h"
#include "underfoot/base/text.h"

#include <ctype.h>

enum {
    WORDS_SIZE = 512
};

typedef struct WordList {
    char text[WORDS_SIZE]; /* in lower case, with a space before and after each */
} WordList;

/* What packs call their folders. The last row is of pictures that stand for nothing by themselves. */
static const char *const FOLDER_WORDS[FAMILIES + 1] = {
    [FAMILY_TERRAIN] = " dngn dungeon terrain floor floors wall walls ground ",
    [FAMILY_CREATURES] = " mon monster monsters creature creatures enemies characters npc npcs animals mobs ",
    [FAMILY_PROPS] = " prop props furniture decor ",
    [FAMILY_ITEMS] = " item items weapon weapons armor armour potion potions scroll scrolls equipment loot ",
    [FAMILIES] = " gui ui effect effects fx spell spells player doll corpse corpses ",
};

static void end_word(WordList *list, size_t *length)
{
    if (list->text[*length - 1] != ' ') {
        list->text[(*length)++] = ' ';
    }
}

/* Digits and punctuation only part words, as does a capital after a small letter. */
static WordList words_of(const char *text, size_t size)
{
    WordList list = {" "};
    size_t length = 1;
    for (size_t i = 0; i < size && length < WORDS_SIZE - 4; i++) {
        const unsigned char letter = (unsigned char)text[i];
        const bool is_letter = isalpha(letter) || letter > 0x7f;
        if (!is_letter || (i > 0 && isupper(letter) && islower((unsigned char)text[i - 1]))) {
            end_word(&list, &length);
        }
        if (is_letter) {
            list.text[length++] = (char)tolower(letter);
        }
    }
    end_word(&list, &length);
    return list;
}

/* The innermost folder that says anything decides: "dungeon-pack/monsters/" holds no terrain. */
static unsigned families_of(const char *file)
{
    unsigned families = 0;
    for (const char *slash = strchr(file, '/'); slash != NULL; file = slash + 1, slash = strchr(file, '/')) {
        const WordList folder = words_of(file, (size_t)(slash - file));
        for (int family = 0; family <= FAMILIES && folder.text[1] != '\0'; family++) {
            families = strstr(FOLDER_WORDS[family], folder.text) != NULL ? 1U << family : families;
        }
    }
    return families;
}

void name_index_add(NameIndex *index, const char *file)
{
    const char *name = path_name(file);
    const WordList list = words_of(name, (size_t)(strrchr(name, '.') - name));
    const bool is_edition = text_ends_with(list.text, " new ") || text_ends_with(list.text, " old ");
    const char *words =
        arena_text(&index->arena, list.text, strlen(list.text) - (is_edition ? strlen("new ") : 0));
    array_push(&index->names, (IndexedName){file, words, families_of(file)});
}

void name_index_free(NameIndex *index)
{
    array_free(&index->names);
    arena_free(&index->arena);
}

/* Props are found among terrain and items too. */
static bool suits(const IndexedName *name, Family family)
{
    const unsigned kin = family == FAMILY_PROPS ? 1U << FAMILY_TERRAIN | 1U << FAMILY_ITEMS : 0;
    return name->families == 0 || (name->families & (1U << family | kin)) != 0;
}

static bool share_a_folder(const char *a, const char *b)
{
    const size_t length = (size_t)(path_name(a) - a);
    return (size_t)(path_name(b) - b) == length && strncmp(a, b, length) == 0;
}

/* Of several in one folder, which are variants, the first has the plainest name. */
static int match_words(const NameIndex *index, const char *text, Family family)
{
    const WordList wanted = words_of(text, strlen(text));
    const IndexedName *best = NULL;
    bool has_rival = false;
    FOR_EACH (const IndexedName, name, &index->names) {
        if (strcmp(name->words, wanted.text) != 0 || !suits(name, family)) {
            continue;
        }
        if (best == NULL || (best->families == 0 && name->families != 0)) {
            best = name;
            has_rival = false;
        } else if ((best->families == 0) == (name->families == 0)) {
            has_rival |= !share_a_folder(best->file, name->file);
        }
    }
    return best == NULL || has_rival ? -1 : (int)(best - index->names.items);
}

int name_index_match(const NameIndex *index, const Sought *sought)
{
    const int by_id = match_words(index, sought->sprite, sought->family);
    return by_id >= 0 ? by_id : match_words(index, sought->name, sought->family);
}

/* The letters of the wanted words that it has; those of the last, which is the noun, count double. */
static int likeness(const char *wanted, const char *words)
{
    int letters = 0;
    for (const char *start = wanted; start[1] != '\0'; start = strchr(start + 1, ' ')) {
        char word[WORDS_SIZE];
        const size_t length = (size_t)(strchr(start + 1, ' ') - start) + 1;
        memcpy(word, start, length);
        word[length] = '\0';
        if (length > strlen(" of ") && strstr(words, word) != NULL) {
            letters += (int)length * (start[length] == '\0' ? 2 : 1);
        }
    }
    return letters;
}

int name_index_suggest(const NameIndex *index, const Sought *sought)
{
    const WordList wanted = words_of(sought->name, strlen(sought->name));
    int best = -1;
    int best_score = 0;
    for (int i = 0; i < index->names.count; i++) {
        const IndexedName *name = &index->names.items[i];
        const int fit = likeness(wanted.text, name->words) * (suits(name, sought->family) ? 3 : 1);
        const int score = fit * WORDS_SIZE - (int)strlen(name->words);
        if (score > best_score) {
            best = i;
            best_score = score;
        }
    }
    return best;
}
