# yaml-language-server: $schema=../../../schemas/rig.json
grip: [12, 23.5]
