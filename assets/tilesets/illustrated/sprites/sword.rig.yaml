# yaml-language-server: $schema=../../../schemas/rig.json
grip: [7.9, 24.1]
