/* Text as Windows programs may save it. */
#ifndef UNDERFOOT_BASE_UTF16_H
#define UNDERFOOT_BASE_UTF16_H

#include "underfoot/base/file.h"

/* Does nothing unless the bytes start with a byte-order mark of UTF-16. What was broken stays so. */
void utf16_to_utf8(Bytes *bytes);

#endif
