# sheet.png is baked from DejaVu Sans Mono by tools/bake.
large: enlarged
