#!/usr/bin/env bash
# Within a layer, no file depends on itself by way of others. tsort names the files of any cycle.
set -euo pipefail
build=$(cd "$1/.." && pwd)
cd "$(dirname "$0")/../.."

# links LAYER: a line "USER DEFINER" for each symbol that one of its files takes from another.
links() {
    find "src/$1" -name '*.c' ! -name main.c ! -name '*_windows.c' ! -name '*_web.c' | sed 's/$/.o/' |
        (cd "$build/CMakeFiles/underfoot_$1.dir" && xargs nm -AgP) |
        awk '$3 == "U" { user[NR] = $1; symbol[NR] = $2; next }
            { definer[$2] = $1 }
            END { for (i in user) if (symbol[i] in definer) print user[i], definer[symbol[i]] }'
}

for folder in src/*/; do
    links "$(basename "$folder")" | sort -u | tsort >/dev/null
done
