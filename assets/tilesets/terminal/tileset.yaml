# yaml-language-server: $schema=../../schemas/tileset.json
# sheet.png is baked from DejaVu Sans Mono by tools/bake.
large: enlarged
