#include "zip_index.h"

#include "zip_names.h"

/* A number in a record. */
typedef struct Slot {
    size_t offset;
    size_t bytes;
} Slot;

enum {
    HEADER_SIGNATURE = 0x04034b50,
    RECORD_SIGNATURE = 0x02014b50,
    END_SIGNATURE = 0x06054b50,
    LOCATOR_SIGNATURE = 0x07064b50,
    RECORD_BYTES = 46,
    END_BYTES = 22,
    LOCATOR_BYTES = 20,
    LONGEST_COMMENT = 0xffff,
    ZIP64_EXTRA = 1,
    FLAG_ENCRYPTED = 1,
    METHOD_STORED = 0,
    METHOD_DEFLATED = 8,
    MODE_KIND = 0xf000,
    MODE_LINK = 0xa000,
};

static const Slot SIGNATURE = {0, 4};
static const Slot HEADER_VERSION = {4, 2};
static const Slot VERSION = {6, 2}, FLAGS = {8, 2}, METHOD = {10, 2}, TIME = {12, 4}, CHECKSUM = {16, 4},
                  PACKED_SIZE = {20, 4}, SIZE = {24, 4}, NAME_BYTES = {28, 2}, EXTRA_BYTES = {30, 2},
                  COMMENT_BYTES = {32, 2}, MODE = {40, 2}, OFFSET = {42, 4};
static const Slot EXTRA_KIND = {0, 2}, EXTRA_LENGTH = {2, 2}, EXTRA_VALUE = {4, 8};
static const Slot END_COUNT_HERE = {8, 2}, END_COUNT = {10, 2}, END_LENGTH = {12, 4}, END_START = {16, 4};
static const Slot LOCATOR_END = {8, 8}, END64_COUNT = {32, 8}, END64_START = {48, 8};

/* All past the end of the zip reads as zero. */
static uint64_t get(Bytes zip, uint64_t record, Slot slot)
{
    uint64_t value = 0;
    for (size_t i = 0; i < slot.bytes && record < zip.size && record + slot.offset + i < zip.size; i++) {
        value |= (uint64_t)zip.data[record + slot.offset + i] << 8 * i;
    }
    return value;
}

static void put(unsigned char *record, Slot slot, uint64_t value)
{
    for (size_t i = 0; i < slot.bytes; i++) {
        record[slot.offset + i] = (unsigned char)(value >> 8 * i);
    }
}

typedef struct IndexReader {
    const char *path;
    Bytes zip;
    Problems *problems;
    uint64_t next; /* where the next record is */
    uint64_t left; /* of the records */
    uint64_t unpacked;
    int places; /* files and folders */
} IndexReader;

static bool refuse_as_damaged(const IndexReader *reader)
{
    problems_add(reader->problems, reader->path, 0, "this zip is damaged or cut short; get it again");
    return false;
}

static bool refuse_as_crowded(const IndexReader *reader)
{
    problems_add(reader->problems, reader->path, 0, "it holds more than the limit of %d files and folders",
                 ZIP_MAX_ENTRIES);
    return false;
}

static bool find_records(IndexReader *reader)
{
    const Bytes zip = reader->zip;
    for (size_t comment = 0; comment <= LONGEST_COMMENT && comment + END_BYTES <= zip.size; comment++) {
        const size_t end = zip.size - END_BYTES - comment;
        if (get(zip, end, SIGNATURE) == END_SIGNATURE) {
            const bool is_zip64 = get(zip, end - LOCATOR_BYTES, SIGNATURE) == LOCATOR_SIGNATURE;
            const uint64_t end64 = get(zip, end - LOCATOR_BYTES, LOCATOR_END);
            reader->left = is_zip64 ? get(zip, end64, END64_COUNT) : get(zip, end, END_COUNT);
            reader->next = is_zip64 ? get(zip, end64, END64_START) : get(zip, end, END_START);
            return reader->left <= ZIP_MAX_ENTRIES || refuse_as_crowded(reader);
        }
    }
    return refuse_as_damaged(reader);
}

/* Zip64 fills a number's slot with ones, and puts the number among the record's extras. */
static void widen(Bytes zip, ZipEntry *entry)
{
    uint64_t extra = entry->record + RECORD_BYTES + get(zip, entry->record, NAME_BYTES);
    const uint64_t end = extra + get(zip, entry->record, EXTRA_BYTES);
    while (extra < end && get(zip, extra, EXTRA_KIND) != ZIP64_EXTRA) {
        extra += EXTRA_VALUE.offset + get(zip, extra, EXTRA_LENGTH);
    }
    uint64_t *const numbers[] = {&entry->size, &entry->packed_size, &entry->offset};
    for (int i = 0; i < COUNT_OF(numbers) && extra < end; i++) {
        if (*numbers[i] == UINT32_MAX) {
            *numbers[i] = get(zip, extra, EXTRA_VALUE);
            extra += EXTRA_VALUE.bytes;
        }
    }
}

static bool take_record(IndexReader *reader, ZipEntry *entry)
{
    const Bytes zip = reader->zip;
    const uint64_t record = reader->next;
    const size_t name_bytes = (size_t)get(zip, record, NAME_BYTES);
    reader->next +=
        RECORD_BYTES + name_bytes + get(zip, record, EXTRA_BYTES) + get(zip, record, COMMENT_BYTES);
    if (get(zip, record, SIGNATURE) != RECORD_SIGNATURE || reader->next > zip.size) {
        return refuse_as_damaged(reader);
    }
    *entry = (ZipEntry){.name = zip_name_decode((const char *)zip.data + record + RECORD_BYTES, name_bytes),
                        .checksum = (uint32_t)get(zip, record, CHECKSUM),
                        .size = get(zip, record, SIZE),
                        .packed_size = get(zip, record, PACKED_SIZE),
                        .offset = get(zip, record, OFFSET),
                        .record = (size_t)record};
    widen(zip, entry);
    return true;
}

/* NULL if there is none. */
static const char *fault_of(Bytes zip, const ZipEntry *entry)
{
    const uint64_t method = get(zip, entry->record, METHOD);
    if ((get(zip, entry->record, MODE) & MODE_KIND) == MODE_LINK) {
        return "is a link, which could lead outside the zip";
    }
    if ((get(zip, entry->record, FLAGS) & FLAG_ENCRYPTED) != 0) {
        return "needs a password";
    }
    if (method != METHOD_STORED && method != METHOD_DEFLATED) {
        return "is packed in a way that the game cannot read; zip it again with Deflate";
    }
    return NULL;
}

static bool check_entry(IndexReader *reader, const ZipEntry *entry)
{
    const uint64_t limit = (uint64_t)ZIP_MAX_MIB << 20;
    const char *fault = fault_of(reader->zip, entry);
    if (fault != NULL) {
        problems_add(reader->problems, reader->path, 0, "'%.100s' %s", entry->name, fault);
        return false;
    }
    if (entry->size > limit - reader->unpacked) {
        problems_add(reader->problems, reader->path, 0, "it unpacks to more than the limit of %d MiB",
                     ZIP_MAX_MIB);
        return false;
    }
    reader->unpacked += entry->size;
    return (get(reader->zip, entry->offset, SIGNATURE) == HEADER_SIGNATURE &&
            entry->packed_size <= reader->zip.size) ||
           refuse_as_damaged(reader);
}

static bool read_entry(IndexReader *reader, ZipIndex *index)
{
    ZipEntry entry = {0};
    const bool is_sound = take_record(reader, &entry) &&
                          zip_name_check(reader->path, entry.name, reader->problems) &&
                          check_entry(reader, &entry);
    if (!is_sound || !zip_name_is_of_use(entry.name)) {
        free(entry.name);
        return is_sound;
    }
    reader->places +=
        zip_name_count_new(entry.name, index->count > 0 ? index->items[index->count - 1].name : "");
    array_push(index, entry);
    return reader->places <= ZIP_MAX_ENTRIES || refuse_as_crowded(reader);
}

bool zip_index_read(const char *path, Bytes zip, ZipIndex *index, Problems *problems)
{
    IndexReader reader = {.path = path, .zip = zip, .problems = problems};
    bool is_sound = find_records(&reader);
    for (; is_sound && reader.left > 0; reader.left--) {
        is_sound = read_entry(&reader, index);
    }
    return is_sound;
}

/* Into zeroed bytes. Returns where the next goes. */
static unsigned char *write_record(unsigned char *record, Bytes zip, const ZipEntry *entry)
{
    const size_t name_bytes = strlen(entry->name);
    put(record, SIGNATURE, RECORD_SIGNATURE);
    /* PhysicsFS wants it the same as in the file's own header, which Windows does not see to. */
    put(record, VERSION, get(zip, entry->offset, HEADER_VERSION));
    put(record, METHOD, get(zip, entry->record, METHOD));
    put(record, TIME, get(zip, entry->record, TIME));
    put(record, CHECKSUM, entry->checksum);
    put(record, PACKED_SIZE, entry->packed_size);
    put(record, SIZE, entry->size);
    put(record, NAME_BYTES, name_bytes);
    put(record, OFFSET, entry->offset);
    memcpy(record + RECORD_BYTES, entry->name, name_bytes);
    return record + RECORD_BYTES + name_bytes;
}

void zip_index_append(const ZipIndex *index, Bytes *zip)
{
    size_t length = 0;
    FOR_EACH (const ZipEntry, entry, index) {
        length += RECORD_BYTES + strlen(entry->name);
    }
    zip->data = mem_resize(zip->data, zip->size + length + END_BYTES + 1, 1);
    unsigned char *next = memset(zip->data + zip->size, 0, length + END_BYTES + 1);
    FOR_EACH (const ZipEntry, entry, index) {
        next = write_record(next, *zip, entry);
    }
    put(next, SIGNATURE, END_SIGNATURE);
    put(next, END_COUNT_HERE, (uint64_t)index->count);
    put(next, END_COUNT, (uint64_t)index->count);
    put(next, END_LENGTH, length);
    put(next, END_START, zip->size);
    zip->size += length + END_BYTES;
}

void zip_index_free(ZipIndex *index)
{
    FOR_EACH (ZipEntry, entry, index) {
        free(entry->name);
    }
    array_free(index);
}
