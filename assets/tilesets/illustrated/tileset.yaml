# yaml-language-server: $schema=../../schemas/tileset.json
# The default set. Whatever has no sprite here is drawn with a glyph from ../square.
large: enlarged
