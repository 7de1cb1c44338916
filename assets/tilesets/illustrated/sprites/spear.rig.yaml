# yaml-language-server: $schema=../../../schemas/rig.json
grip: [10.3, 21.7]
